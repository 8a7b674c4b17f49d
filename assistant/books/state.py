"""Everything that saved books hold. The system is kept whole, so its file may change."""

from dataclasses import dataclass, field

from assistant.books.system import NO_SYSTEM, System


@dataclass(frozen=True)
class Books:
    system: System = NO_SYSTEM
    notes: tuple[str, ...] = field(default=())
