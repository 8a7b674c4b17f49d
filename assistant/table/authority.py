"""What a phone may do. The microphone, the terminal and the shared screen may do anything."""

from assistant.core.command import Command
from assistant.core.host import Host
from assistant.table.sitting import Result, Sitting

_THE_TABLES = frozenset(("quit", "set_rule", "set_setting", "add_alias", "remove_alias"))
_ENDS_A_GAME = frozenset(("new_game", "play_again"))


def check(sitting: Sitting, command: Command, host: Host) -> None:
    """Refuse a change to another hero, or to the whole table. A game refuses its own cases."""
    if command.intent in _THE_TABLES or command.slots.get("who") in ("everyone", "foes"):
        host.permit(None)
    if command.intent in _ENDS_A_GAME and not sitting.view.over:
        host.permit(None)
    named = str(command.slots.get("player", "")).casefold()
    if player := next((p for p in sitting.view.players if p.casefold() == named), None):
        host.permit(player)


def changes(before: Sitting, result: Result) -> bool:
    """Whether it did more than tell something, which anyone may ask of anyone."""
    after = result.sitting
    return (
        result.last
        or after.step is not before.step
        or (after.desk.people, after.settings) != (before.desk.people, before.settings)
    )
