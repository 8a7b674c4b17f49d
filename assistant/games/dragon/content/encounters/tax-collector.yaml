name: tax collector
title: The Tax Collector
author: Eggkeeper contributors
licence: CC BY 4.0
intro: >-
  A thin man has set up a desk across the road. "Quest tax," he says. "Three coins, or form
  nineteen, in triplicate. Are you carrying any eggs, or intending to?"
talk: >-
  "There are exemptions," he admits, "for pilgrims, and for anyone who can finish the form. I
  assessed the dragon once. These are not my original eyebrows."
called: >-
  "You may apply for my name on form six." It is Clive.
foe: {name: tax collector, weapon: rubber stamp, aliases: [collector, tax man, man]}
approaches:
  - idea: fill in the form
    keywords: [form, fill, paperwork, write, sign, loophole]
    earns: thanks
    easy_with: scroll
    success:
      text: "{hero} claims the party as dependents. It seems that you are owed a refund."
      coins: 5
    failure:
      text: Box twelve was for office use only. There is a penalty.
      coins: -4
  - idea: pay the tax
    keywords: [pay, coin, money, bribe]
    earns: thanks
    difficulty: easy
    coins: 3
    success: He stamps each of you on the forehead. You are now official.
  - idea: claim to be pilgrims
    keywords: [pilgrim, claim, lie, bluff, pretend, pray]
    success: '"Saint Omelette," he repeats, writing it down. "Go in peace."'
    failure:
      text: He asks which saint. You all answer at once, differently. He pulls a lever.
      then: dungeon
  - idea: tax his desk
    keywords: [desk, audit, fine, permit]
    earns: grudge
    difficulty: outlandish
    success:
      text: It is parked on the king's highway without a permit. He goes white, and pays.
      coins: 12
    failure:
      text: He has a permit. He has been waiting all his life to be asked.
      coins: -8
weak_to: [help]
proof_against: [charm]
ideas:
  help: >-
    {hero} finds the error in his sums. He has been looking for it since March.
  recruit: She owes for forty years, and he has never had an escort. He sharpens a pencil.
  steal: >-
    {hero} makes an unscheduled withdrawal. He cannot report it, since you took the forms too.
success: He has no form for that. In law, therefore, you were never here.
failure:
  text: That, as it happens, is taxable.
  coins: -2
leave: You walk round the desk. He calls out that you will be getting a letter.
clue:
  built: A page blows off the desk. The dragon owes forty years of tax on her doors and staircases.
  wild: A page blows off the desk. The dragon owes no tax, since nobody ever laid a brick where she lives.
favour:
  text: A letter comes from the tax collector. You open it at arm's length. It is a rebate.
  coins: 8
grudge:
  text: >-
    The tax collector is round the next bend, with a bigger desk. You have been chosen at random for
    an audit.
  days: 1
  coins: -2
rally: The tax collector asks if all this gold has been declared. She goes pale.
