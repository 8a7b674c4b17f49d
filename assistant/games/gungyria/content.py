"""What Keeper brings to the story: the premise, threats to deal, and questions to ask."""

from dataclasses import dataclass

PREMISE = (
    "The world is in turmoil. Your long quest has found the lost egg, and now your caravan is "
    "bringing it home. Whole, it hatches a better age; cracked, a worse one."
)
QUESTS = (
    "You found it at the bottom of a dry sea, still warm.",
    "You won it from nine hermits, who had been using it to hold a door open.",
    "You dug it out of a glacier, and it was humming.",
    "Twelve of you climbed the Stair of Years to fetch it. You are the ones who came down.",
    "It was in the last place on the map, under a hen.",
    "You took it from the throne of an empty city, where every lamp was still lit.",
)


@dataclass(frozen=True)
class Part:
    """A threat, as something to act."""

    nature: str
    situation: str
    cue: str  # follows its player's name
    line: str  # what Keeper says in its place
    mark: str = ""  # what it leaves on the shell, if nobody says


PARTS = {
    "the Toll King": Part(
        "A gatekeeper who crowned himself, and taxes whatever moves.",
        "His gate bars the only pass. The toll is a tenth of all cargo, and he has brought a saw.",
        "you are never cruel, only thorough. Ask what there is to declare.",
        '"Anything to declare?"',
        "a tariff stamp that will not wash off",
    ),
    "the Long Winter": Part(
        "A season that has refused to end, and knows what the egg would bring.",
        "Snow closes the road by night. The last fire is sinking, and the egg is going cold.",
        "you are the cold. Speak softly, and offer everyone a rest.",
        '"Lie down," says the wind. "You have done enough."',
        "a fern of frost that never melts",
    ),
    "the Salt Widow": Part(
        "She lost her children to the sea, and the fields die where she weeps.",
        "At dawn she is sitting in the wagon, rocking the egg. She has given it a name.",
        "you truly believe that it is yours. Ask them to keep their voices down.",
        '"Hush. You will wake him."',
        "a white track, eaten by one tear",
    ),
    "the Ferry Guild": Part(
        "They own every boat, and a better age might have bridges.",
        "In midstream the rowers ship their oars. They would like to discuss the fare again.",
        "speak for the members. You have families, and a list of demands.",
        '"Nothing personal. We took a vote."',
        "a dent the shape of an oar",
    ),
    "the Hungry Fog": Part(
        "It eats names first, then reasons, then the rest.",
        "The fog comes down. The drivers forget why the egg matters, and start unloading.",
        "use the voice of someone whom the hero misses. Get one detail wrong.",
        '"Come and sit with me," it says, in your mother\'s voice.',
        "a grey patch that nobody can remember",
    ),
    "the False Pilgrims": Part(
        "Thieves in holy robes, some of whom have begun to believe.",
        "Forty barefoot pilgrims kneel across the road. Each begs to hold the egg, just once.",
        "be humble, grateful, and always one step closer.",
        '"Only a touch, friend. We have walked so far."',
        "forty greasy thumbprints",
    ),
    "the Magpie Queen": Part(
        "She has one of everything that shines, except this.",
        "Ten thousand birds settle on the wagon, take hold, and begin to lift.",
        "offer a trade: something that the hero lost long ago. You have it with you.",
        '"I have your first ring, you know. Swap?"',
        "a ring of beak marks, like a crown",
    ),
    "the Walking Landslide": Part(
        "Half a mountain, which has come loose and is lonely.",
        "It has followed the caravan for days. Now, on a narrow ledge, it wants to see the baby.",
        "you mean no harm, and weigh a million tons. Use very short words.",
        '"Me hold. Me careful."',
        "a pebble, sunk deep in the shell",
    ),
    "the Midnight Auction": Part(
        "It appears wherever something is priceless, and its sales are final.",
        "You wake in a tent of masked bidders. The egg is lot nine, and they are on lot eight.",
        "you are the auctioneer. Take anything that the hero says or does as a bid.",
        '"Do I hear ten years of a life? Thank you, at the back."',
        "the round bruise of a gavel",
    ),
    "the Glass Wolves": Part(
        "A pack that can be seen only by what it has eaten.",
        "Moonlight bends round the camp. Their howl is rising to the note that breaks shells.",
        "never speak. Tell the hero only what they hear, and how close it is.",
        "Something chimes, just behind you.",
        "a fine crazing that rings in the wind",
    ),
    "the Royal Cook": Part(
        "The greatest artist of the age, with one dish left to make.",
        "The inn's supper is wonderful, and free. In the kitchen, a very large pan is heating.",
        "you are a genius. Describe the dish, and be hurt that nobody understands.",
        '"An age lasts a few centuries. An omelette like this is for ever."',
        "a scorch, and a smell of butter",
    ),
    "the River in Flood": Part(
        "It has swallowed three towns this week, and is not full.",
        "Half way over the bridge, the far end goes. The wagon tilts, and the egg begins to roll.",
        "you are in a hurry. Each time that the hero speaks, take something else away.",
        "The water takes a wheel, and comes back for the axle.",
        "a brown tide line",
    ),
}

# For a threat of the table's own. {threat} and {hero} are filled in.
SITUATIONS = (
    "It is the dead of night, and {hero} has the only watch, when trouble comes: {threat}.",
    "An axle has broken, the egg is out on the grass, and here comes trouble: {threat}.",
    "There is one bridge, one wagon wide. At the far end: {threat}.",
    "A village has taken you in, and kindly. Then, in the middle of supper: {threat}.",
    "The others have gone for water. {hero} turns round, and beside the egg: {threat}.",
    "The short cut was {hero}'s idea. It leads straight to {threat}.",
    "For three days there have been signs of {threat}. This morning, they are inside the wagon.",
    "The egg has started to sing, and will not be hushed. It has attracted {threat}.",
)
CUES = (
    "show us the first sign of you, and what you want with the egg.",
    "offer the hero an easy way out, at a price.",
    "put someone else in danger too, so that the hero must choose.",
    "you believe that you are in the right. Let us see why.",
    "you and the hero have met before. Remind them how it went.",
    "begin gently, and get worse each time that the hero speaks.",
    "take away the thing that the hero relies on most.",
    "you are afraid of what will hatch. Let it show.",
)
MARKS = ("a chip", "a hairline crack", "a long, ugly crack")  # for one hit, two, and more
QUESTIONS = (
    "who is waiting for you at home?",
    "what did you leave behind, to get the egg?",
    "what do you tell the egg, when nobody is listening?",
    "which of your companions do you owe, and for what?",
    "what did the turmoil take from you?",
    "what would you miss about the bad old world?",
    "when did you nearly turn back?",
    "what did you do on the quest that you have told nobody?",
    "what are you carrying that is of no use at all?",
    "who should have been on this caravan instead of you?",
    "what did you promise, the day you set out?",
    "what are you afraid will hatch?",
    "who taught you the thing that you are best at?",
    "what will you do on your first morning home?",
    "what would you trade the egg for, if nobody knew?",
    "who laughed when you said that you would find it?",
)
