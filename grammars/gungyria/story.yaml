language: en
title: "Egg of Gungyria: the story"
intents:
  name_hero:
    data:
      - sentences:
          - "(my|{player}'s) (hero|character) is (called|named) {name}"
          - "(my|{player}'s) (hero's|character's) name is {name}"
          - "name (my|{player}'s) (hero|character) [{name}]"
        metadata: {example: my hero is called Grunk, about: Gives your hero a name of their own.}
  describe:
    data:
      - sentences: ["(our|the) quest was {text}"]
        slots: {subject: quest}
        metadata: {example: our quest was long and wet, about: Tells how you found the egg.}
      - sentences: ["(my|{player}'s) answer is [{text}]"]
        slots: {subject: answer}
        metadata:
          example: my answer is my little sister
          about: Keeps your answer to Keeper's question, for the story and your epilogue.
  recall:
    data:
      - sentences: ["(who|what) (is|are) {menace:threat}", "who's {menace:threat}", "tell (us|me) about ({menace:threat}|(the|{player}'s) threat)"]
        slots: {subject: threat}
        metadata: {asks: true, example: tell us about the threat, about: Reads back what a threat is.}
      - sentences: ["what (do i|does ({player}|{hero})) look like", "who is {hero}", "who is {player}'s (hero|character)"]
        slots: {subject: hero}
        metadata: {asks: true, example: what does Mira look like, about: "Reads back a hero's name, skills and look."}
      - sentences: ["what (is|was) (the|our) quest"]
        slots: {subject: quest}
        metadata: {asks: true}
      - sentences: ["what has happened to the egg", "read [back] the damage"]
        slots: {subject: damage}
        metadata: {asks: true}
      - sentences: ["(what is|what's|tell (us|me) about) the (egg of gungyria|premise|story)"]
        slots: {subject: premise}
        metadata: {asks: true}
lists:
  subject: {values: [quest, answer]}
  hero: {live: true, values: []}
  menace: {live: true, values: []}
