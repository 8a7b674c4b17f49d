"""Reading what earlier formats of the save hold."""

from dataclasses import dataclass

from assistant.core.question import Question
from assistant.core.reply import Reply
from assistant.table.records import Action, Desk, Die, Pending, People, Place, Thread


@dataclass(frozen=True)
class _PendingOne:
    action: Action
    key: str
    question: Question
    dice: tuple[Die, ...]
    beneath: _PendingOne | None


@dataclass(frozen=True)
class DeskOne:
    """Format 1 has one open question, which may have interrupted another."""

    place: Place | None
    people: People
    pending: _PendingOne | None
    refused: Action | None
    last: Reply

    def upgraded(self) -> Desk:
        chain = [self.pending] if self.pending else []
        while chain and chain[0].beneath:
            chain.insert(0, chain[0].beneath)
        depth = self.place.depth if self.place else 0
        questions = tuple(
            Pending(each.action, each.key, each.question, each.dice, asked=asked, depth=depth)
            for asked, each in enumerate(chain)
        )
        refused = self.refused
        threads = {refused.command.speaker or "": Thread(refused=refused)} if refused else {}
        return Desk(self.place, self.people, questions, threads, self.last, clock=len(chain))
