name: postman
title: The Dragon's Postman
author: Eggkeeper contributors
licence: CC BY 4.0
intro: >-
  A postman sits on his sack with his head in his hands. He has one parcel left, for the dragon,
  and it needs a signature. It is ticking. He has been on his break for nine days.
talk: >-
  "Addresses are confidential," says the postman. "But I would give a lot to anyone who took this
  off me. Or told me I was brave."
called: >-
  "It is on my badge," he says, "so that they can tell my family." It says Norman.
foe: {name: postman, weapon: mail sack, might: weak}
approaches:
  - idea: offer to deliver it
    keywords: [deliver, offer, take, carry, help]
    earns: thanks
    difficulty: easy
    success:
      text: He is over the horizon before you finish the sentence. The label says it is a kitchen gadget.
      gift: egg timer
  - idea: tell him he is brave
    keywords: [brave, encourage, comfort, inspire, speech]
    earns: thanks
    success:
      text: He stands, salutes, gives you his lunch and marches off. Southwards, but briskly.
      meals: 2
    failure: '"Brave men get eaten," he says, and starts day ten.'
  - idea: forge her signature
    keywords: [forge, sign, signature, fake]
    easy_with: lantern
    success:
      text: "{hero} sets fire to the receipt. The postman says that it is a perfect likeness, and tips."
      coins: 3
    failure:
      text: Tampering with the mail. He blows a whistle, and the hedge is full of postmen.
      then: dungeon
  - idea: post ourselves to her
    keywords: [post, mail, stamp, ourselves]
    difficulty: outlandish
    success:
      text: You go twenty miles in a comfortable sack, and get compensation for arriving creased.
      coins: 8
    failure:
      text: Insufficient postage. You are held at the depot.
      then: dungeon
weak_to: [help]
proof_against: [steal]
ideas:
  help: >-
    {hero} gives the parcel a thump, and the ticking stops. So, for a moment, does the postman.
  recruit: With company, he thinks that he could face it. He will see you there, by second post.
  search: >-
    {hero} peeps under the paper. It is an egg timer. He laughs until he has to be patted.
success: '"That counts as attempted delivery," says the postman, much cheered, and leaves a card on a tree.'
failure:
  text: He weighs you, and finds that there is excess to pay.
  coins: -2
leave: You leave him to it. The ticking follows you for some way.
clue:
  high: He has dropped his round card. Beside the dragon it says, "Allow two days there, and ten minutes back by sledge."
  low: He has dropped his round card. Beside the dragon it says, "Ten minutes there by sledge, and allow two days back."
favour:
  text: >-
    The postman catches you up, whistling. Somebody's aunt has sent a postal order, and he has
    decided that she is yours.
  coins: 6
grudge:
  text: >-
    A card comes from the postman. Your road could not be delivered, and may be collected tomorrow.
  days: 1
rally: >-
  "Sign here," says the postman, and she has to stop and find a pen.
