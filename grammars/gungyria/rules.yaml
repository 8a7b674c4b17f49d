language: en
intents:
  set_rule:
    data:
      - sentences: ["(use|play with) [the] {failure:value} rule"]
        slots: {rule: failure}
        metadata: {cues: ["(use|switch to|play with) [the] {failure:value}"]}
lists:
  rule: {values: [failure]}
  rule_value: {values: [retry, rescue]}
  failure: {values: [retry, rescue]}
