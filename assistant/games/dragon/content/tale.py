"""The fixed passages of the story, for when Keeper is the DM."""

TAVERN = (
    "A week's revels at The Dragon's Egg have left you broke. "
    "Olaf, the barkeep, suggests stealing a real one."
)
TAVERN_IN_FULL = (
    "After a week of revels at a tavern called The Dragon's Egg, you cannot pay for your beds. "
    "Olaf Cranberry, the barkeep, will chalk it up if you go and steal a real one. "
    "It seems, at this hour, an excellent idea."
)
TAVERN_AGAIN = (
    "By spring you are broke again. Olaf polishes a glass at you. "
    "He hears that dragons lay every year."
)
DAWN = "At dawn Olaf puts you out with the cat."
DIRECTIONS = (
    '"North," he says. "That\'s where they keep the dragons." '
    "On a beer mat he has mapped four places where she may nest. "
    "Whoever you meet will know something."
)
MOUNTAIN = "You are still under the mountain, and it still has no door."
LANDINGS = (
    "You land in a turnip field, nobody knows where.",
    "You land on a stranger's picnic, in a country that you have never heard of.",
    "You land in a duck pond, far from anywhere. The ducks have seen it before.",
)
NEW_MAP = "She will have moved house, but Olaf's map has four more places on the back."
AMBUSHES = (
    "The birds stop singing. The sun goes out. It is not a cloud.",
    "You remark on the warm breeze. It smells of sheep, and it is right behind you.",
    "Word has got about that you are asking after an egg. Its mother would like a word.",
)
ROAD = "The road runs north, uphill, with nobody on it just now."
ROBBED = "You wake where you fell, with no money, no food and no large weapons."
WAKING = (
    "You wake under the mountain, in a cave with no way in and no way out. "
    "Far to the south, Olaf adds another night to the bill."
)
SALES = (
    "A duke who collects breakfasts pays {price} coins each.",
    "A wizard pays {price} coins each, and asks, too late, how soon these things hatch.",
    "The royal museum pays {price} coins each, and labels it Large Stone, Warm.",
)
MARKET = "With this egg you could rule the world. It sounds like a lot of meetings, so you sell."
SETTLING = (
    "Olaf has kept the slate. Rooms, ale, one chandelier, and {days} of interest: {bill} coins "
    "each. You pay, he weeps, and somebody orders a round for the house. "
    "It is a large house. The end."
)
TAVERN_SUCCESSES = (
    "The whole room cheers. Olaf puts the cheering on your bill.",
    "It goes so well that a stranger buys you a drink, on your tab.",
    'Olaf is impressed. "That\'s the spirit," he says. "Try it on the dragon."',
)
TAVERN_FAILURES = (
    "Something breaks. Without looking up, Olaf reaches for the chalk.",
    "The fiddler stops. You sit back down, on what turns out to be the fiddle.",
    'Olaf has seen it done better, by people who could stand. "Bed," he says.',
)
IDLE_SUCCESSES = (
    "It works beautifully, and history takes no notice.",
    "It works. A passing crow looks impressed.",
    "It comes off so well that it will be exaggerated later.",
)
IDLE_FAILURES = (
    "It goes wrong, and the party agrees never to mention it.",
    "It does not work, and now there is mud in it.",
    "It fails, in front of a sheep.",
)
TAVERN_TALK = '"No more credit," says Olaf, "and no more singing. Egg first."'
ROAD_TALK = "There is nobody to talk to but each other, and you have heard it all."
