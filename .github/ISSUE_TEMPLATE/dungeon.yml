name: Send in a dungeon
description: Offer a dungeon or an encounter to be shipped with Eggkeeper.
title: "Dungeon: "
body:
  - type: markdown
    attributes:
      value: The guide is docs/dungeons.md, and CONTRIBUTING.md says what a shipped dungeon needs.
  - type: textarea
    id: file
    attributes:
      label: The file
      description: Paste all of it.
      render: yaml
    validations:
      required: true
  - type: textarea
    id: check
    attributes:
      label: What the check printed
      description: Run `eggkeeper dungeon check` on your file. If you are stuck on a mistake, paste that.
      render: text
  - type: textarea
    id: play
    attributes:
      label: How it played
      description: Has anyone tried it without seeing the file? Where did they get stuck?
  - type: checkboxes
    id: terms
    attributes:
      label: Before you send it
      options:
        - label: It is my own writing, and the licence in the file lets anyone share and change it.
          required: true
        - label: It needs no map, and nothing in it rests on sound or rhyme.
          required: true
