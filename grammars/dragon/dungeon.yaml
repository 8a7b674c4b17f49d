# The moves' sentences only let the recogniser through: the ranker picks among the room's moves.
# The dungeon supplies {move}, {verb}, {thing} and {standing}, which are empty anywhere else.
language: en
title: "The Dragon's Egg: dungeons"

expansion_rules:
  dungeon_doer: "(<we>|<i>|{player:doer})"  # the party acts as one, whoever is named
  dungeon_thing: "[the|a|some] {thing} [one]"
  dungeon_particle: "(up|out|over|across|back|off|down|at|to|in|into|under|behind|inside|on|for|with)"
  dungeon_link: "(and|to|on|onto|in|into|with|from|under|down|over|through|about)"
  dungeon_whole: "(the|this) (puzzle|dungeon)"

intents:
  dungeon_move:
    data:
      - sentences:
          - "[<dungeon_doer>] {move}"
          - "[<dungeon_doer>] {verb} [<dungeon_particle>] <dungeon_thing> [across|over|back|up|down|again]"
          - "[<dungeon_doer>] {verb} [up] <dungeon_thing> <dungeon_link> <dungeon_thing> [across|over|back]"
          - "what (does|did) <dungeon_thing> (say|do|show) [again]"
          - "{standing} [again]"
        metadata:
          answers: move
          ranked: true
          again: true
          about: In a dungeon, does anything to anything, in your own words.

  look:
    data:
      - sentences:
          - "(repeat|read|reread|what was|what is|what's) the riddle [again]"
          - "(say|read) the riddle again"
        slots: {about: riddle}
        metadata:
          answers: move
          asks: true
          example: repeat the riddle
          about: Asks the dungeon's riddle again.

  correct:
    data:
      - sentences: ["no i (said|meant) [the] {thing:instead} [{thing:instead}] [one]"]

  inventory:
    data:
      - sentences:
          - "inventory"
          - "what (are we|am i) (carrying|holding)"
          - "what (do we have|have we got)"
        metadata:
          answers: move
          asks: true
          example: what are we carrying
          about: Lists what the party has picked up in the dungeon.

  give_up:
    data:
      - sentences:
          - "[<we>|<i>] give up [on <dungeon_whole>]"
        metadata:
          example: we give up
          about: Leaves the dungeon unsolved, once you confirm it. The quest goes on.

  mark_solved:
    data:
      - sentences:
          - "(mark|count|call) (<dungeon_whole>|it|puzzle|dungeon) [as] (solved|done)"
          - "skip <dungeon_whole>"
        metadata:
          example: mark the puzzle solved
          about: The table overrules the dungeon, and the party is out.
      - sentences:
          - "(mark|count|call) [the|this|that|our] (riddle|answer) [as] (solved|right|correct)"
          - "skip (the|this) riddle"
        slots: {part: riddle}
        metadata:
          example: mark the riddle solved
          about: The table accepts an answer that the riddle did not.

  restart_dungeon:
    data:
      - sentences:
          - "start <dungeon_whole> (over|again)"
          - "(reset|restart) <dungeon_whole>"
        metadata:
          example: start the puzzle over
          about: Puts everything in the dungeon back as it was.
