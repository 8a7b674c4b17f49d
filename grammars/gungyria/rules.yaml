language: en
intents:
  set_rule:
    data:
      - sentences: ["(use|play with) [the] {failure:value} rule"]
        slots: {rule: failure}
      - sentences: ["we (tell our own story|do our own storytelling)"]
        slots: {rule: prompts, value: "off"}
lists:
  rule: {values: [failure, prompts]}
  rule_value: {values: [retry, rescue, "on", "off"]}
  failure: {values: [retry, rescue]}
