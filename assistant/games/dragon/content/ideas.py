"""What comes of each kind of idea, where the encounter has no passage of its own for it."""

from collections.abc import Mapping
from dataclasses import dataclass

from assistant.games.dragon.content.format import Difficulty, Feeling, Kind


@dataclass(frozen=True)
class Way:
    """In its passages {hero} does it and {them} is whoever is there. They are used in rotation."""

    noun: str  # completes "good for"
    successes: tuple[str, ...]
    failures: tuple[str, ...]
    difficulty: Difficulty = "risky"
    earns: Feeling | None = None
    coins: int = 0
    gentle: bool = False  # its failure starts no fight
    aside: bool = False  # the encounter goes on after it


WAYS: Mapping[Kind | None, Way] = {
    "charm": Way(
        "charming",
        (
            "{hero} finds just the right words, and {them} thaws like butter.",
            "Within a minute, {them} is wondering why more people are not like {hero}.",
            "{hero} listens, and nods. It is all that {them} ever wanted.",
        ),
        ("{hero} lays it on too thick.", "It comes out as a remark about weight."),
        earns="thanks",
        gentle=True,
    ),
    "trick": Way(
        "a trick",
        (
            "{hero} keeps a perfectly straight face, and {them} swallows it whole.",
            "It is so unlikely that {them} decides it must be true.",
            "By the time {them} has worked it out, {hero} is looking innocent somewhere else.",
        ),
        ("{hero} gets the giggles.", "It seems that {them} has met that one before."),
    ),
    "threaten": Way(
        "a threat",
        (
            "{hero} looms. Some small change is left where {them} was standing.",
            "{hero} says it very quietly, and {them} pays up, and takes a long look at your faces.",
        ),
        ("{hero}'s voice cracks on the worst part.", "{them} has been threatened by experts."),
        earns="grudge",
        coins=3,
    ),
    "steal": Way(
        "a theft",
        (
            "{hero} is away with it before {them} can blink. It will be missed by nightfall.",
            "{hero} bumps into {them}, apologises, and clinks.",
        ),
        ("{hero}'s hand is still in there when {them} looks down.", "{hero} drops it, loudly."),
        earns="grudge",
        coins=5,
    ),
    "sneak": Way(
        "sneaking",
        (
            "{hero} leads the way on tiptoe, and {them} notices only a shy sort of bush.",
            "When {them} looks round, there is a gap in the air the shape of {hero}.",
        ),
        (
            "{hero} finds the only dry twig for miles.",
            "{hero} sneezes, and {them} looks straight at you.",
        ),
    ),
    "help": Way(
        "a good turn",
        (
            "{hero} sets to, and it is soon done. Nobody has helped {them} in years.",
            "It takes {hero} three tries and a bruise, and {them} is more touched by the bruise.",
        ),
        ("{hero} helps, and now it is much worse.", "{them} had it just so, until {hero} helped."),
        earns="thanks",
        gentle=True,
    ),
    "give": Way(
        "a present",
        (
            "{them} looks at it, and at {hero}, and has something in one eye.",
            "It is not what {them} wanted. It is, somehow, better.",
        ),
        ("{them} already has one.", "Where {them} comes from, that is an insult."),
        earns="thanks",
        gentle=True,
    ),
    "buy": Way(
        "shopping",
        (
            "As it happens, {them} can oblige, and {hero} hardly haggles at all.",
            "After some rummaging, {them} finds {hero} just the thing, nearly new.",
        ),
        ("{them} is fresh out.", "{them} does not care for the look of your money."),
        difficulty="easy",
        gentle=True,
        aside=True,
    ),
    "perform": Way(
        "a show",
        (
            "{hero} gives it everything, and {them} wants it all over again.",
            "By the big finish, {them} is swaying. {hero} takes three bows.",
        ),
        ("{hero} starts too high, and has to go on.", "{them} waits for the good part, in vain."),
        earns="thanks",
        gentle=True,
    ),
    "force": Way(
        "brute force",
        (
            "{hero} heaves, something gives, and {them} decides not to make a point of it.",
            "It is not subtle, but nor is {hero}. {them} looks on with new respect.",
        ),
        ("Something gives, and it is {hero}'s back.", "{hero} bounces off."),
    ),
    "magic": Way(
        "a spell",
        (
            "There is a purple bang. It is roughly what {hero} meant, and {them} gasps.",
            "{hero} gets the long word right. {them} will smell of violets for a week.",
        ),
        ("{hero} produces one damp pigeon.", "The spell works perfectly, on {hero}."),
    ),
    "recruit": Way(
        "winning a follower",
        (
            "{hero} makes a speech, and {them} would follow you anywhere, in a bit.",
            "{them} has always wanted to be asked, and shakes on it with {hero}.",
        ),
        ("{them} wants to know about the pay.", "{hero} mentions the dragon too early."),
        earns="thanks",
        gentle=True,
    ),
    "search": Way(
        "a search",
        (
            "While {them} watches, {hero} turns over the right stone, and finds a lost purse.",
            "{hero} goes over the ground by inches, and finds what {them} has been standing on.",
        ),
        (
            "{hero} finds a wasps' nest.",
            "{hero} finds some footprints, and follows them in a ring.",
        ),
        coins=2,
        gentle=True,
    ),
    "build": Way(
        "building",
        (
            "It is mostly string, but it works. {them} walks all round it, and {hero} glows.",
            "{hero} has some bits left over, but it holds, and {them} cannot argue with it.",
        ),
        (
            "It stands for a moment, and then falls on {hero}.",
            "{hero} hits a thumb, then the other.",
        ),
        gentle=True,
    ),
    "trivial": Way(
        "a trifle",
        (
            "{them} watches {hero}, and waits to see if there is more.",
            "{hero} does it rather well. {them} makes no comment.",
            "It passes the time, for {hero} and for {them}.",
        ),
        ("Somehow, {hero} cannot manage it.", "{hero} will try again when nobody is looking."),
        difficulty="easy",
        gentle=True,
        aside=True,
    ),
    "silly": Way(
        "foolery",
        (
            "{hero} sees it through to the end. {them} will never be able to explain it to anyone.",
            "{hero} does it, with dignity. {them} takes a small step back.",
            "Nobody asked {hero} to, and nobody can look away, least of all {them}.",
        ),
        ("{hero} gets stuck half way.", "{hero} regrets it almost at once."),
        gentle=True,
    ),
    "outlandish": Way(
        "a marvel",
        (
            "The laws of nature look the other way. {them} saw {hero} do it, and throws money.",
            "It cannot be done, but nobody told {hero}. {them} pays to see it again.",
        ),
        (
            "The laws of nature are paying attention.",
            "{hero} strains, and nothing happens, at length.",
        ),
        difficulty="outlandish",
        coins=10,
    ),
    None: Way(
        "anything",
        (
            "It works, and {hero} tries not to look surprised in front of {them}.",
            "It comes off so well that {them} will exaggerate it later.",
        ),
        ("It goes wrong for {hero}.", "It was a better idea in {hero}'s head."),
    ),
}

RETREAT = "You move on in some disorder, and without your lunch."
BREAKAGE = "Without looking up, Olaf reaches for the chalk."
CELL_TRIFLES = (
    "The dungeon has seen it all before, and {hero} is still in it.",
    "It cheers {hero} up, and the walls stay where they are.",
)
BREAKOUT = "Against all reason, {hero}'s plan works. Whoever built this place would be furious."
CELL_FAILURES = (
    "{hero} keeps at it all night, and in the morning you are just where you were.",
    "It nearly works, and then it falls on {hero}. Digging out takes hours.",
    "{hero} makes such a mess that it takes you until tomorrow to find the puzzle again.",
)
