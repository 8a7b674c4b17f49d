"""The foes' weapons, and the ways to tell their blows. Each list is used in rotation."""

WEAPONS = {
    "spell": "wizard witch warlock sorcerer sorceress mage necromancer lich shaman druid cultist",
    "club": "ogre troll giant cyclops",
    "bite": "wolf rat spider snake zombie vampire werewolf hydra dog hound crocodile",
    "claw": "bear owlbear ghoul harpy wyvern demon lion tiger",
    "sword": "knight guard bandit skeleton soldier pirate captain",
    "spear": "goblin kobold",
    "axe": "orc minotaur dwarf",
    "dagger": "thief assassin",
    "arrow": "archer elf hunter",
    "tusk": "boar",
    "fist": "golem",
    "wail": "ghost banshee",
    "ooze": "slime",
}
"""For a foe that the DM names without one."""

STRIKES = {
    "hit": (
        "{weapon} hits {hero}.",
        "{weapon} catches {hero} squarely.",
        "{hero} ducks, straight into {weapon}.",
        "{weapon} sends {hero} sprawling.",
        "{hero} stops {weapon}, the hard way.",
        "{weapon} leaves a dent in {hero}.",
    ),
    "miss": (
        "{weapon} misses {hero}.",
        "{hero} dodges {weapon}.",
        "{weapon} goes wide of {hero}.",
        "{hero} trips, and {weapon} misses.",
    ),
    "critical": ("{weapon} critically hits {hero}.", "{weapon} flattens {hero}, critically."),
    "fumble": ("{weapon} backfires.", "{weapon} goes badly wrong."),
}
FIREBOLTS = {
    "hit": (
        "Her firebolt hits.",
        "A firebolt takes {hero}'s eyebrows.",
        "Her firebolt scorches {hero}.",
        "A firebolt lights {hero}'s boots.",
        "{hero} ducks into a firebolt.",
        "Her firebolt finds its mark.",
        "A firebolt bowls {hero} over.",
        "Her firebolt toasts {hero} evenly.",
        "A firebolt gets {hero} from behind.",
        "{hero} catches a firebolt, briefly.",
    ),
    "miss": (
        "Her firebolt misses.",
        "{hero} dodges the firebolt.",
        "Her firebolt goes wide.",
        "Her firebolt only hits a rock.",
    ),
    "critical": ("Her firebolt critically hits.", "A critical firebolt flattens {hero}."),
    "fumble": ("Her firebolt backfires.", "She firebolts her own foot."),
}
BREATHS = {
    "hit": (
        "She breathes fire: {hero} loses one.",
        "Her breath rolls over you: {hero} loses one.",
        "She breathes, and the air burns: {hero} loses one.",
        "Her breath melts your buckles: {hero} loses one.",
        "She breathes out, at length: {hero} loses one.",
    ),
    "miss": ("Her breath misses.", "Her breath goes over your heads."),
    "critical": (
        "She breathes a furnace: {hero} loses two.",
        "Her breath is white hot: {hero} loses two.",
    ),
    "fumble": (
        "She chokes on her own breath.",
        "She hiccups, and her breath goes down the wrong way.",
    ),
}
