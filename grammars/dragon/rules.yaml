language: en
intents:
  set_rule:
    data:
      - sentences: ["no healing between fights"]
        slots: {rule: wounds, value: last}
        metadata: {typed: true}
      - sentences: ["(turn|switch) off (the dragon's|her) breath"]
        slots: {rule: breath}
        metadata: {typed: true}
lists:
  rule: {values: [wounds, breath, teamwork, allies, {in: dm|d m|dungeon master|game master, out: dm}]}
  rule_value: {values: [heal, last, always, {in: must hit, out: must-hit}, keeper, human, "on", "off"]}
