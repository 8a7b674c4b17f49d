language: en
title: "House rules and settings"
intents:
  set_rule:
    data:
      - sentences: ["set {rule} to {rule_value:value}", "[set|change] [the] [house rule] {rule} [rule] [to|is] {rule_value:value}", "(set|change) [the] {rule} [rule]"]
        metadata:
          example: set difficulty to fair
          about: Sets a house rule.
      - sentences: ["set [the] [house rule] {rule} [rule] to {text:value}"]
        metadata: {typed: true}
      - sentences: ["(make it|make the game|play on) {difficulty:value}"]
        slots: {rule: difficulty}
      - sentences: ["make (it|the game|this) {harder:value}"]
        slots: {rule: difficulty}
  read_rules:
    data:
      - sentences: ["[<whats>|<tell>] [the|our] house rules", "(<whats>|<tell>) the {rule} [rule]"]
        metadata:
          asks: true
          example: what are the house rules
          about: Reads them back.
  set_setting:
    data:
      - sentences: ["set {level:setting} to {notch:value}", "[set|change] [the|your] {level:setting} [to] {notch:value}", "(set|change) [the|your] {setting}"]
        metadata:
          example: set speed to seven
          about: Sets speed, volume, patience or voice by number.
      - sentences: ["[turn] [the|your] ({level:setting} {step}|{step} [the|your] {level:setting})"]
      - sentences: ["[speak|talk] {pace:step}"]
        slots: {setting: speed}
        metadata:
          example: slower
          about: Also faster, louder, quieter, "be brief", "another voice", "be more patient".
      - sentences: ["[speak|talk] {loudness:step}"]
        slots: {setting: volume}
      - sentences: ["be {patience:step}"]
        slots: {setting: patience}
      - sentences: ["[use] (another|a different|the next|next) voice"]
        slots: {setting: voice, step: 1}
      - sentences: ["(be|[set] wordiness [to]) {wordiness:value}", "{wordiness:value} (replies|answers|wordiness)"]
        slots: {setting: wordiness}
      - sentences: ["{talk:step}"]
        slots: {setting: wordiness}
      - sentences: ["[turn|switch|set] [the|your] ({switch:setting} [to] {on:value}|{on:value} [the|your] {switch:setting})"]
        metadata:
          example: turn sounds off
          about: Also "turn your voice off", for a screen reader.
      - sentences: ["(i use|i'm using) a screen reader|screen reader mode"]
        slots: {setting: self_voicing, value: false}
      - sentences: ["[set] (listening|listen) [mode] [to] {listen:value}", "[use|switch to] {listening:value}"]
        slots: {setting: listen}
        metadata:
          example: set listening to addressed
          about: Listening is open, addressed, push or off.
      - sentences:
          - "(change|set) (your name|[the] (address|wake) word|[the] address) to {name:value}"
          - "(your name is [now]|answer to|call yourself|[we'll|we will] call you) {name:value}"
        slots: {setting: address}
        metadata: {example: change your name to Oracle, about: Changes the address word.}
      - sentences: ["(set|change) [the|your] {setting} to {text:value}"]
        metadata: {typed: true}
  read_settings:
    data:
      - sentences: ["[<whats>|<tell>] [the|your|<my>] (settings|aliases)"]
        metadata:
          asks: true
          example: what are the settings
          about: Reads them back.
  add_alias:
    data:
      - sentences:
          - "(when|if) (i|we) say {text:phrase} [it|that|i|we] (means|mean|do) {text:sentence}"
          - "[add] [an] alias {text:phrase} (means|for|to|as) {text:sentence}"
          - "(let|make) {text:phrase} mean {text:sentence}"
        metadata: {example: when I say onward it means next scene, about: Makes a phrase of your own.}
  remove_alias:
    data:
      - sentences: ["(remove|forget|delete) [the|my] alias {text:phrase}"]
        metadata: {example: forget the alias onward, about: Drops it.}
lists:
  # The table supplies the game's rules and values; a game's own files may add other words for them.
  rule: {live: true, values: [difficulty]}
  rule_value:
    live: true
    values: [{in: "[as] written", out: written}, {in: gentle|easy, out: gentle}, fair, {in: grim|hard, out: grim}]
  difficulty: {values: [{in: gentle|easy, out: gentle}, fair, {in: grim|hard, out: grim}]}
  harder: {values: [{in: easier, out: gentle}, {in: harder, out: grim}]}
  notch: {range: {from: 0, to: 12}}
  level: {values: [{in: "[speech|speaking|voice] (speed|rate)", out: speed}, volume, patience, voice]}
  setting: {values: [speed, volume, patience, wordiness, sounds, {in: "listening [mode]", out: listen}]}
  step: {values: [{in: up|increase|raise|more, out: 1}, {in: down|decrease|lower|less, out: -1}]}
  pace: {values: [{in: faster|quicker|speed up, out: 1}, {in: slower|slow down|more slowly, out: -1}]}
  loudness: {values: [{in: louder|speak up|turn it up, out: 1}, {in: quieter|softer|turn it down, out: -1}]}
  patience: {values: [{in: more patient, out: 1}, {in: less patient, out: -1}]}
  wordiness:
    values:
      - {in: brief|short|terse|concise, out: brief}
      - normal
      - {in: full|detailed|verbose|wordy, out: full}
  talk: {values: [{in: "(say|talk) more", out: 1}, {in: "(say|talk) less", out: -1}]}
  switch:
    values:
      - {in: "sounds|sound effects|chimes|beeps", out: sounds}
      - {in: "voice|self voicing|speech", out: self_voicing}
  "on": {values: [{in: "on", out: true}, {in: "off", out: false}]}
  listen: {values: [open, addressed, {in: "push [to talk]", out: push}, "off"]}
  listening:
    values:
      - {in: "open (listening|microphone)|always listen|listen to everything", out: open}
      - {in: "addressed (listening|mode|only)|(only listen|listen only) (when addressed|for your name|when (i|we) say your name)", out: addressed}
      - {in: push to talk, out: push}
