name: long bridge
title: The Long Bridge
author: Eggkeeper contributors
licence: CC BY 4.0
mountain: yes

opening: >
  The cave has no way in or out. Four dwarf ghosts have been arguing here for a century.
  "Get us over that bridge," says their king, "and we'll magic you out."
ending: The four ghosts join hands, and argue about the spell. There is a flash, and the cave is gone.
rescue: The ghosts agree on something at last, which is being rid of you. There is a flash.

rooms:
  chasm:
    text: >
      Send the scout, the cook, the wizard and the king across, one or two at a time, always
      with the lantern. The bridge has their speeds carved on it.
    status: 'Far side: {far}. Minutes of light: {minutes}.'
  far ledge:
    text: You follow them over. The wizard has forgotten the spell's last word, but wrote a reminder.

things:
  bridge:
    also: [speeds, carving]
    in: chasm
    text: >
      The scout crosses in one minute, the cook in two, the wizard in five and the king in eight.
      A pair goes at the slower one's pace. The lantern burns for fifteen.
  scout:
    in: chasm
    states: [near, far]
    text: The scout takes one minute, and is on the {scout} side, jogging on the spot.
  cook:
    also: [chef]
    in: chasm
    states: [near, far]
    text: The cook takes two minutes, and is on the {cook} side.
  wizard:
    also: [magician]
    in: chasm
    states: [near, far]
    text: The wizard takes five minutes, and is on the {wizard} side, being precisely on time.
  king:
    in: chasm
    states: [near, far]
    text: The king takes eight minutes, what with the waving, and is on the {king} side.
  lantern:
    also: [lamp, torch]
    in: chasm
    states: [near, far]
    text: It is on the {lantern} side, and cannot be thrown. Refill it, and everyone starts again.
  minutes: {holds: 15, starts: 15}

moves:
  - say: [send the scout across, the scout goes back, the scout returns]
    in: chasm
    needs: {scout: same as lantern}
    then: {scout: next, lantern: next, minutes: minus 1}
    otherwise: &cannot >
      Whoever crosses must be with the lantern, and have time enough. It is on the {lantern}
      side, with {minutes} left. You can always refill the lantern.
    obvious: yes
  - say: [send the cook across, the cook goes back, the cook returns]
    in: chasm
    needs: {cook: same as lantern}
    then: {cook: next, lantern: next, minutes: minus 2}
    otherwise: *cannot
    obvious: yes
  - say: [send the wizard across, the wizard goes back, the wizard returns]
    in: chasm
    needs: {wizard: same as lantern}
    then: {wizard: next, lantern: next, minutes: minus 5}
    otherwise: *cannot
    obvious: yes
  - say: [send the king across, the king goes back, the king returns]
    in: chasm
    needs: {king: same as lantern}
    then: {king: next, lantern: next, minutes: minus 8}
    otherwise: *cannot
    obvious: yes
  - say: [send the scout and the cook across, the scout and the cook go over]
    in: chasm
    needs: {scout: same as lantern, cook: same as lantern}
    then: {scout: next, cook: next, lantern: next, minutes: minus 2}
    otherwise: *cannot
    obvious: yes
  - say: [send the scout and the wizard across, the scout and the wizard go over]
    in: chasm
    needs: {scout: same as lantern, wizard: same as lantern}
    then: {scout: next, wizard: next, lantern: next, minutes: minus 5}
    otherwise: *cannot
    obvious: yes
  - say: [send the scout and the king across, the scout and the king go over]
    in: chasm
    needs: {scout: same as lantern, king: same as lantern}
    then: {scout: next, king: next, lantern: next, minutes: minus 8}
    otherwise: *cannot
    obvious: yes
  - say: [send the cook and the wizard across, the cook and the wizard go over]
    in: chasm
    needs: {cook: same as lantern, wizard: same as lantern}
    then: {cook: next, wizard: next, lantern: next, minutes: minus 5}
    otherwise: *cannot
    obvious: yes
  - say: [send the cook and the king across, the cook and the king go over]
    in: chasm
    needs: {cook: same as lantern, king: same as lantern}
    then: {cook: next, king: next, lantern: next, minutes: minus 8}
    otherwise: *cannot
    obvious: yes
  - say: [send the wizard and the king across, the wizard and the king go over]
    in: chasm
    needs: {wizard: same as lantern, king: same as lantern}
    then: {wizard: next, king: next, lantern: next, minutes: minus 8}
    otherwise: *cannot
    obvious: yes
  - say: [refill the lantern, light the lantern]
    in: chasm
    then: &again {scout: near, cook: near, wizard: near, king: near, lantern: near, minutes: 15}
    text: The ghosts drift back to the near side, blaming each other.
    obvious: yes

events:
  - when: {scout: far, cook: far, wizard: far, king: far}
    text: The last foot lands just as the flame dies.
    then: {party: far ledge}
  - when: {party: chasm, minutes: 0}
    text: The lantern goes out. The ghosts drift back to the near side, and the cook refills it.
    then: *again

riddles:
  reminder:
    in: far ledge
    question: >
      It says, "Everyone waits for me, and nobody has met me. I am always one night away,
      and when I arrive I change my name."
    answers: [tomorrow, the next day, the morrow]
    then: {party: outside}
    text: '"That''s when I was going to learn it," says the wizard.'
    wrong: The wizard tries it, and turns his own beard into moss.

hints:
  - text: Having the scout escort everyone takes seventeen minutes. The slow two are the trouble.
    until: {party: far ledge}
  - text: The wizard and the king must cross together, and neither should come back.
    until: {party: far ledge}
  - text: So somebody quick must be waiting over there, to bring the lantern back. Send the quick two first.
    until: {party: far ledge}
  - It is on every calendar, but it moves each midnight.
  - It is when most people mean to start a diet.
