name: goat
title: The Goat
author: Eggkeeper contributors
licence: CC BY 4.0
intro: >-
  A goat stands on a rock, eating the last third of a signpost. It has the yellow, level stare of
  something that has never lost an argument. It looks at your map, and stops chewing.
talk: >-
  The goat says "meh". It seems to be a review. It keeps looking at your lunch.
called: The goat has eaten its name tag. It was, you feel, something like Nemesis.
foe: {name: goat, weapon: horn, might: weak}
approaches:
  - idea: feed the goat
    keywords: [feed, food, lunch, offer, bribe]
    earns: thanks
    difficulty: easy
    meals: 1
    success: It eats the lunch, the wrapper and a cuff, and considers the matter closed.
  - idea: stare it down
    keywords: [stare, glare, intimidate, scare, frighten]
    earns: grudge
    easy_with: mirror
    success: At dusk the goat blinks. It leaves the district to start again somewhere else.
    failure:
      text: "{hero} blinks. The goat takes that as the signal to begin."
      then: fight
  - idea: milk it
    keywords: [milk, pet, stroke, scratch]
    success:
      text: To the surprise of both parties, it goes well.
      meals: 2
    failure:
      text: It is not that kind of goat.
      then: fight
  - idea: reason with it
    keywords: [reason, argue, persuade, convince, debate]
    difficulty: outlandish
    success:
      text: '"A fair point," says the goat, and coughs up a previous traveller''s purse.'
      coins: 7
    failure:
      text: The goat wins on points, and eats the stake.
      coins: -3
weak_to: [give]
proof_against: [charm]
ideas:
  give: The goat eats it, without breaking eye contact. You have been accepted.
  recruit: The goat has never eaten a dragon. It goes on ahead.
  trick: >-
    {hero} points out a fresher signpost. The goat goes to read it.
success: The goat has never seen that before, and steps aside to digest it.
failure:
  text: While you are busy with that, the goat goes through your bags.
  meals: -2
leave: You back away. The goat resumes the signpost.
clue:
  high: What is left of the signpost says "Dragon. Bring strong knees and a head for views."
  low: What is left of the signpost says "Dragon. Easy going there. The climb is on the way back."
favour:
  text: A thorn hedge blocks the way for miles. The goat has eaten a door in it.
  days: -1
grudge:
  text: >-
    You wake to the sound of chewing. The goat has followed you, and has reached the bottom of the
    bag.
  meals: -5
rally: The goat has started eating her nest.
