language: en
title: "Egg of Gungyria: heroes and threats"
intents:
  rank_skills:
    data:
      - sentences:
          - "((my|{player}'s) skills are|rank [my|{player}'s] [skills]|i am|i'm|{player} is) <order>"
          - "[{player}] <order>"
        metadata:
          example: my skills are smart, social, strong
          about: Ranks a hero's skills, best first. Two imply the third.
  name_threat:
    data:
      - sentences:
          - "(my|{player}'s|her|his|their) threat is [called|named] {text:threat}"
          - "(name|call) (my|{player}'s) threat [{text:threat}]"
        metadata: {example: my threat is the Long Winter, about: Names your threat.}
  set_stack:
    data:
      - sentences: ["set (my|{player}'s) stack"]
      - sentences: ["[set] [my|the|{player}'s] [secret] [threat|threat's] stack [is|to] [<order>]", "(its|(my|the|{player}'s) threat's) skills are <order>"]
        metadata:
          typed: true
          secret: true
          example: set my stack
          about: Asks for your threat's secret order, typed unseen.
      - sentences: ["<order>"]
        metadata: {typed: true, secret: true, answers: secret}
  keep_stack:
    data:
      - sentences: ["[<i>|{player}] (keep|keeps) (my|the|it|their|his|her) [stack] in (my|their|his|her) head"]
        metadata:
          example: I keep my stack in my head
          about: Keeper will ask "top, middle or bottom" when it needs to.
  deal_stack:
    data:
      - sentences: ["deal [me] (my|a|the|{player}'s) stack"]
        metadata:
          example: deal my stack
          about: Deals it in secret.
  show_stack:
    data:
      - sentences: ["(show [me]|what's|what is) my stack"]
        metadata: {asks: true, example: show my stack, about: Shows it to you alone.}
  reveal_stacks:
    data:
      - sentences: ["(reveal|show [us]) [the|all the] stacks", "what were the (threats|threats') secret skills"]
        metadata:
          example: reveal the stacks
          about: Tells every stack, once the game is over.
expansion_rules:
  order: "{skill:skills} [then|and] {skill:skills} [[then|and|and then] {skill:skills}]"
word_classes:
  peers: strong smart social
  strong: strength str strongest stronger brawn muscle
  smart: smarts smartest smarter intelligence int intellect brains wits clever
  social: charisma cha charm
