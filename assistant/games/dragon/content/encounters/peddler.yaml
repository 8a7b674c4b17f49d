name: peddler
title: The Peddler
author: Eggkeeper contributors
licence: CC BY 4.0
intro: >-
  A peddler throws open her coat. "Dragon repellent! Two coins! Not one customer has ever come
  back to complain." The bottles seem to hold gravy.
talk: >-
  "I will haggle, I will swap, and I will bet on anything," says the peddler. "I do deliveries to
  the dragon herself, you know."
called: >-
  "Honest Meg. In the next county, Doctor Margaret."
foe: {name: peddler, weapon: bottle, aliases: [merchant]}
approaches:
  - idea: buy a bottle
    keywords: [buy, pay, purchase, coin]
    earns: thanks
    difficulty: easy
    coins: 2
    success:
      text: It is gravy. It is, to be fair, very good gravy.
      meals: 3
  - idea: haggle with her
    keywords: [haggle, bargain, barter, swap, trade, negotiate]
    success:
      text: An hour later she is paying {hero} to take a pan away, and cannot see how it happened.
      coins: 2
      gift: frying pan
    failure:
      text: "{hero} beats her up from two coins to four, and shakes on it."
      coins: -4
  - idea: expose the fraud
    keywords: [expose, accuse, fraud, threaten, report, taste]
    earns: grudge
    success:
      text: '"Keep your voice down," she says, and makes it worth your while.'
      coins: 4
    failure:
      text: She takes it personally. It is her grandmother's gravy.
      then: fight
  - idea: sell her her own coat
    keywords: [sell, coat, swindle, bet, gamble]
    earns: grudge
    difficulty: outlandish
    success:
      text: She has been looking for one just like it. It even fits.
      coins: 12
    failure:
      text: You come to in the road, owning a share in a gravy mine.
      coins: -8
weak_to: [give]
proof_against: [trick]
ideas:
  give: >-
    Nobody has ever given her anything. She looks all over it for the catch, and blows her nose.
  recruit: She has always wondered whether the stuff works. She will bring a crate.
  steal: >-
    {hero} gets an arm into the coat, up to the shoulder, and comes out with the takings.
success: '"I like you," says the peddler, and does you the great favour of selling you nothing.'
failure:
  text: Somehow you have bought something. You cannot find it, but there is a receipt.
  coins: -2
leave: '"You will be sorry!" she calls. "Briefly!"'
clue:
  hot: A delivery note flutters after you. "To the dragon, six fans. No more candles, they arrive as soup."
  cold: A delivery note flutters after you. "To the dragon, four woolly socks and a very long scarf."
favour:
  text: >-
    The peddler pulls up in her cart, and gives you a lift. She only tries to sell you the cart
    twice.
  days: -1
grudge:
  text: >-
    A constable stops you. A peddler has reported you for selling gravy as dragon repellent. There
    is a fine.
  coins: -6
rally: The peddler throws a bottle. To her astonishment, the dragon recoils.
