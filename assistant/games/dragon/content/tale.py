"""The fixed passages of the story, for when Keeper is the DM."""

TAVERN = (
    "A week's revels at The Dragon's Egg have left you broke. Olaf, the barkeep, puts tonight "
    "on your tab, for a promise: steal a real egg, sell it, and settle up."
)
TAVERN_IN_FULL = (
    "It is late at The Dragon's Egg, the tavern where you have spent a week and all your money. "
    "Olaf Cranberry is behind the bar with your tab. You have promised to steal a real egg and "
    "settle up. It seems, at this hour, an excellent idea."
)
TAVERN_AGAIN = (
    "By spring you are broke again. Olaf polishes a glass at you. "
    "He hears that dragons lay every year."
)
DAWN = "At dawn Olaf puts you out with the cat."
DIRECTIONS = (
    '"Go north," he says. "That\'s where they keep the dragons." '
    "His beer mat maps four places where {dragon} may nest. "
    "Eggs sell best fresh, so you have {spare} to spare."
)
MOUNTAIN = "You are still under the mountain, and it still has no door."
LANDINGS = (
    "You land in a turnip field, nobody knows where.",
    "You land on a stranger's picnic, in a country that you have never heard of.",
    "You land in a duck pond, far from anywhere. The ducks have seen it before.",
)
NEW_MAP = (
    "Here they speak of another dragon, {dragon}. Olaf's map has four more places on the back."
)
AMBUSHES = (
    "The birds stop singing. The sun goes out. It is not a cloud.",
    "You remark on the warm breeze. It smells of sheep, and it is right behind you.",
    "Word has got about that you are asking after an egg. Its mother would like a word.",
)
ROAD = "The road runs north, uphill, with nobody on it just now."
ROBBED = "You wake where you fell, with no money, no food and no large weapons."
WAKING = "You wake under the mountain, in a cave with no way in and no way out."
UNPAID = "Far to the south, Olaf chalks up {bill} coins each, and waits."
SALES = (
    "A duke who collects breakfasts pays {price} coins each.",
    "A wizard pays {price} coins each, and asks, too late, how soon these things hatch.",
    "The royal museum pays {price} coins each, and labels it Large Stone, Warm.",
)
MARKET = "With this egg you could rule the world. It sounds like a lot of meetings, so you sell."
RULING = (
    "You rule the world until about Thursday. It is mostly drains. "
    "The world asks for a pay rise, and you remember your promise to Olaf."
)
HATCHING = (
    "You were too long on the road. On the way to market the egg hatches, calls {hero} mother, "
    "eats the cart and flies away. Nobody will buy the shell."
)
STALE = "It has begun to tap, which puts buyers off: fresh, it would have fetched {price}."
SLATE = "Olaf has kept the slate. Rooms, ale, one chandelier, and {days} of interest: {bill} each."
ENDINGS = (  # by the coins that each hero has left, at least
    (90, "You pay, and Olaf weeps. With {left} each to spend, the party lasts until spring, "
     "and they rename the tavern after you."),
    (50, "You pay, with {left} each left over, and somebody orders a round for the house. "
     "It is a large house."),
    (0, "You pay, with {left} each left over. It runs to one quiet evening, and a shared pie."),
)  # fmt: skip
IN_DEBT = "You turn out your pockets, and still owe {owed} each. Olaf hands you an apron."

# For those whose encounter has no passage of its own, or who have used it.
FAVOURS = (
    "A parcel is waiting at the next milestone, from {them}, who has not forgotten you.",
    "A carter stops, asks if you are the ones who were good to {them}, and hands down a basket.",
)
GRUDGES = (
    "Every door in the next village is shut. It seems that {them} has been talking.",
    "Someone has turned the signpost round. It is signed, with feeling, by {them}.",
)
RALLY = "From the doorway, {them} cheers you on."
HECKLE = "From the doorway, {them} cheers for the dragon."

OLAF = {
    "": '"Ask away," says Olaf. "The dragon, the egg, the road or your tab. Questions are free."',
    "dragon": '"{dragon}," says Olaf. "{rumour} Beat her at home, and she will fly off."',
    "egg": '"{price} coins each, fresh," says Olaf. "Less if you dawdle. Nothing if it hatches."',
    "tab": '"{bill} each so far," says Olaf, "and it grows by the day. You did promise."',
    "road": '"Everyone on it knows one thing about her lair," says Olaf. '
    '"Be decent to them. It is a small north, and they all talk."',
    "name": '"Olaf Cranberry. It is over the door. You have been sick under it."',
    "drink": '"One more," says Olaf, "and then bed." The chalk squeaks.',
}
ASKED_OF_HER = "You can tell that {them} knows something, and a friend would hear more of it."
NAMELESS = "You get no name from {them}, only a look."
CALLED_BACK = "You call back down the road."
ROAD_TALK = "There is nobody to talk to but each other, and you have heard it all."
PASSERS_BY = ("a passing shepherd", "a stray pilgrim", "a woman with a goose", "a tinker")
