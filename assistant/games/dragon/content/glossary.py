"""What the game's words mean, for whoever asks. Each key holds the starts of such words."""

from assistant.core.balance import EXPLAINED

GLOSSARY = {
    "": "A comic adventure, in which you go north to steal a dragon's egg. "
    "Try any idea on those you meet, and piece their clues together to find her lair. "
    "Beat her there, at dice, and you win.",
    "wound heal last rest": "Wounds can be heal, where everyone's dice come back after each fight; "
    'or last, where they come back only when you say "we rest".',
    "breath fire must always": "The dragon ends each round with her breath, which costs every hero "
    "a die. Breath can be always, where it lands unless she rolls all ones; "
    "or must-hit, where she has to roll a hit.",
    "teamwork help": "Teamwork can be off, as published; or on, where a hero may spend a turn "
    "giving a friend back one lost die, even a friend who is out cold.",
    "allies ally": "Allies can be off, as published; or on, where each friend costs the dragon a "
    "die in her lair, and each enemy gives her one, up to two either way.",
    "friend enem grudge favour favor": "Help someone on the road, and you get a sharper clue, a "
    "favour later and a better price for the egg. Wrong them, and they bear a grudge.",
    "day late spare time hatch": "Resting, fleeing, defeat and wrong guesses cost days. Once your "
    "spare days are gone, each takes a fifth off the egg's price, until it hatches.",
    "dm gm master human keeper": "The DM can be keeper, where I tell the story; "
    "or human, where one of you tells it, and I keep the dice, sheets, notes and clues.",
    "difficulty gentle fair grim written": EXPLAINED,
    "dice die health pool unconscious cold": "Your dice are both your attack and your health. "
    "Each hero starts with five, and with none is out cold. Nobody dies.",
    "fight combat attack hit roll round": "To attack, you roll all your dice, and need three for "
    "each: fifteen on five dice. A hit costs the foe a die, and it strikes back at once. "
    "The side with no dice left loses.",
    "crit fumble six": "All sixes is a critical hit, and costs the target two dice. "
    "All ones is a fumble, and costs the roller one.",
    "bolt riposte": "The firebolt is the dragon's answer to a hit. If it lands, you lose a die.",
    "easy risky outlandish idea deed setback check": "An easy idea succeeds. A risky one is a roll "
    "of your dice, at three a die. An outlandish one needs a six on one die. "
    "A failed roll brings a setback.",
    "clue map lair": "Her lair is one of the places on your map. Each encounter leaves a clue to "
    'it, however it ends. Say "read the map", "read the clues", or "travel to" a place.',
    "dungeon puzzle riddle": "A dungeon is a puzzle of a few rooms, with no fighting. "
    "Look around, try things, and ask for hints until you are out.",
    "sheet coin meal gear kit": "A sheet holds a hero's coins, meals and gear. "
    "Some ideas cost coins or meals, and the right gear makes some easy.",
    "flee": "You may flee a fight before its first blow, but never from the lair.",
    "epilogue ending": "At the end, each player may tell what becomes of their hero.",
}
