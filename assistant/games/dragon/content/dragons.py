"""The dragons, one for each quest, and what they have to say."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Character:
    name: str
    title: str
    rumour: str  # Olaf's
    ambush: str
    greeting: str  # in her lair
    taunts: tuple[str, ...]
    chat: str  # when spoken to
    beaten: str
    gloat: str

    def __str__(self) -> str:
        return f"{self.name} {self.title}"

    def says(self, words: str) -> str:
        return f'{self.name} says, "{words}"'


DRAGONS = (
    Character(
        "Agatha",
        "the Disappointed",
        "She has never been angry with anyone. It is much worse than that.",
        "I had heard such good things about you.",
        "You did not even wipe your feet.",
        ("Is that really your best?", "Your poor mothers.", "Stand up straight when I burn you."),
        "No, go on. I am sure that you have an explanation.",
        "Keep it, then. I expect that it would only have let me down.",
        "I want you to go under the mountain and think about what you have done.",
    ),
    Character(
        "Mildred",
        "the Hostess",
        "She loves having people for dinner.",
        "Visitors! And I have nothing in. Well, I have now.",
        "Come in, come in! Sit anywhere. On the griddle is fine.",
        ("Is everyone warm enough?", "You must have seconds.", "Oh, you are not going already?"),
        "Never mind me, dear. Tell me, do you have any bones that I should know about?",
        "Is that the time? Do take something home with you.",
        "You will stay the night, of course. I insist. It has no door.",
    ),
    Character(
        "Beatrix",
        "the Litigious",
        "She once sued a volcano for copying her, and won.",
        "You are hereby served. Lightly toasted.",
        "Trespass, with intent. Anything that you scream may be used against you.",
        ("Objection!", "Let the record show that you started it.", "I shall be claiming for that."),
        "I cannot discuss an ongoing incineration.",
        "I am leaving without prejudice. You will hear from my wyvern.",
        "I find for myself, with costs. Take them down.",
    ),
    Character(
        "Gloria",
        "the Magnificent",
        "She was on the stage, until it caught.",
        "Yes, it is really me. No, do not kneel. Well, a little.",
        "An audience! Wait. I shall wake up again, from my good side.",
        ("Not the face!", "You are standing in my light.", "I did this better in the matinee."),
        "Enough about you. How did you first hear of me?",
        "Always leave them wanting more. Exit, pursued by nobody.",
        "Thank you, thank you. You have been a wonderfully flammable house.",
    ),
    Character(
        "Winifred",
        "the Weary",
        "She has not had a full century's sleep since she laid it.",
        "I had just got it off to sleep. Just. And then I heard you singing.",
        "Five more minutes. No? Then I shall do this lying down.",
        (
            "Can we keep the screaming down?",
            "Sorry, was that my turn?",
            "I am too old for knights.",
        ),
        "Unless you are the babysitter, I do not want to hear it.",
        "It needs turning every two hours. Good luck. I am going to bed.",
        "There. Now everybody is having a nice lie down.",
    ),
    Character(
        "Prudence",
        "the Exact",
        "She counts her hoard twice a day, and people by the slice.",
        "I have you down for Thursday, but I have had a cancellation.",
        "You are four minutes late, and fewer than I catered for.",
        ("That scale was numbered.", "I make that nine mistakes.", "We are running over."),
        "I can give you six seconds. That was them.",
        "I shall write it off as breakage.",
        "And that balances. I shall file you under mountain.",
    ),
)

REMEMBERS = {  # how her ambush ended
    "fled": "Ah, so that is how you look from the front.",
    "won": "You again. I have been practising.",
    "lost": "Did I not put you away somewhere?",
}
