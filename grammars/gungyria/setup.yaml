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
          cues:
            - "(skills|stats|rank|ranking|order|hero|character) [are|is|go|goes] <any_order>"
            - "(best|top|strongest) [skill|stat] [is|at] {any_skill:skills} [then|and] [next|second|middle] {any_skill:skills} [[then|and] {any_skill:skills}]"
            - "{any_skill:skills} (first|on top|best) [then|and] {any_skill:skills} [second|next|in the middle] [[then|and] {any_skill:skills}]"
          hints: ["<start> <any_order> <end>", "(rank|set|choose|pick) my (skills|stats)"]
          fills: ["<any_player>"]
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
          cues:
            - "(stack|secret|threat|my {stranger:_}) [skills|order|stats] [is|are|to] <any_order>"
            - "<any_order> [is|for] [my|the] (stack|secret)"
            - "(stack|secret) [is|to] {any_skill:_}|{any_skill:_} [of|in|is|on] [my|the] stack"
          hints: ["(set|enter|type|choose|change) my stack"]
          fills: ["{player}'s"]
      - sentences: ["<order>"]
        metadata: {typed: true, secret: true, answers: secret, otherwise: true, cues: ["<any_order>"], fills: []}
  keep_stack:
    data:
      - sentences: ["[<i>|{player}] (keep|keeps) (my|the|it|their|his|her) [stack] in (my|their|his|her) head"]
        metadata:
          example: I keep my stack in my head
          about: Keeper will ask "top, middle or bottom" when it needs to.
          cues: ["[stack] in (my|their|his|her) (head|mind)", "(remember|memorize|memorise) (my|the) stack"]
  deal_stack:
    data:
      - sentences: ["deal [me] (my|a|the|{player}'s) stack"]
        metadata:
          example: deal my stack
          about: Deals it in secret.
          cues: ["(deal|shuffle|randomize|randomise|random|you pick|you choose) [my|a|the|{player}'s] stack"]
          hints: ["<start> deal [it|mine] <end>"]
  show_stack:
    data:
      - sentences: ["(show [me]|what's|what is) my stack"]
        metadata: {asks: true, example: show my stack, about: Shows it to you alone., cues: ["(show|see|what's|what is|what was|remind me|check) [of] my [threat's] stack"]}
  reveal_stacks:
    data:
      - sentences: ["(reveal|show [us]) [the|all the] stacks", "what were the (threats|threats') secret skills"]
        metadata:
          example: reveal the stacks
          about: Tells every stack, once the game is over.
          cues: ["(reveal|show|tell|read|what were) [us] [the|all|everyone's] [secret] (stacks|secrets)"]
# Real words that are one slip from "stack". With them, too, a secret must stay one.
synonyms:
  stack: stick stock stuck stalk stark slack snack smack shack sack tack track steak stake
expansion_rules:
  order: "{skill:skills} [then|and] {skill:skills} [[then|and|and then] {skill:skills}]"
  any_order: "{any_skill:skills} [then|and|over] {any_skill:skills} [[then|and|over] {any_skill:skills}]"
