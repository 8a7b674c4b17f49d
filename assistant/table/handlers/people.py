"""Who is at the table, what they are called, and whose dice they use."""

from dataclasses import replace

from assistant.core.command import Command
from assistant.core.dice import Pool
from assistant.core.errors import Refusal
from assistant.core.exchange import Channel, Claim
from assistant.core.host import Host
from assistant.core.wording import listed, number
from assistant.language.slots.names import check_name
from assistant.table import roll_call
from assistant.table.handlers import answers
from assistant.table.sitting import Rerun, Result, Sitting


def checked_join(sitting: Sitting, command: Command, host: Host) -> Command:
    name = _name(sitting, command, host, "player", "Who is joining?", "as a new player")
    name = roll_call.checked([*sitting.view.players, name])[-1]
    return command.amended(player=check_name(name, _names_of_others(sitting, name)))


def checked_leave(sitting: Sitting, command: Command, host: Host) -> Command:
    player = sitting.player(command, host, "Who is leaving?")
    if len(sitting.view.players) == 1:
        raise Refusal(f"{player} is the last player. Say quit, and the game is kept.")
    return command.amended(player=player)


def checked_rename(sitting: Sitting, command: Command, host: Host) -> Command:
    if str(command.slots.get("player")).casefold() == "me":
        command = command.amended(player=None)
    seats = (f"{number(seat)} for {name}" for seat, name in enumerate(sitting.view.players, 1))
    player = sitting.player(command, host, f"Whose name is wrong? Say {listed(seats, 'or')}.")
    name = _name(
        sitting, command, host, "name", f"What is {player}'s real name?", f"in place of {player}"
    )
    return command.amended(player=player, name=check_name(name, _names_of_others(sitting, player)))


def _name(
    sitting: Sitting, command: Command, host: Host, slot: str, prompt: str, purpose: str
) -> str:
    read_back = f"{roll_call.KEY} 0" in host.answers  # the answer to that may be typed
    heard = sitting.is_spoken or command.doubtful or read_back
    return roll_call.RollCall(host).name(prompt, purpose, command.slots.get(slot), heard=heard)


def _names_of_others(sitting: Sitting, player: str) -> list[str]:
    others = [other for other in sitting.view.players if other != player]
    return others + [nick for nick, of in sitting.desk.people.nicknames.items() if of in others]


def sit(sitting: Sitting, command: Command, host: Host) -> Result:
    if sitting.sender.channel is not Channel.KEYBOARD:
        raise Refusal("Only the keyboard can be bound to a seat. Put your name in the command.")
    player = sitting.player(replace(command, speaker=None), host, "Who has the keyboard?")
    return sitting.with_people(keyboard=player).says(
        f"The keyboard is {player}'s, until you free {player}'s seat."
    )


def claim(sitting: Sitting, asked: Claim) -> Result:
    """Said aloud, so that nobody can take a seat and read its secret unnoticed."""
    phones = sitting.desk.people.phones.claimed(asked.player, asked.phone, sitting.view.players)
    news = f"A phone has taken {asked.player}'s seat."
    return replace(sitting.with_people(phones=phones).says(news), in_passing=True)


def free_seat(sitting: Sitting, command: Command, host: Host) -> Result:
    own = sitting.sender.phone and command.player == sitting.sender.phone
    if sitting.sender.channel is Channel.PAGE and not own:
        raise Refusal("Ask for that aloud, or at the table's keyboard.")
    player = sitting.player(command, host, "Whose seat?")
    if sitting.desk.people.keyboard == player:
        sitting = sitting.with_people(keyboard=None)
    theirs = (each for each in sitting.desk.questions if each.speaker == player and not each.locks)
    sitting = sitting.without(*theirs).with_people(phones=sitting.desk.people.phones.freed(player))
    return sitting.says(f"{player}'s seat is free.")


def nickname(sitting: Sitting, command: Command, host: Host) -> Result:
    player, people = sitting.player(command, host), sitting.desk.people
    name = command.slots.get("nickname") or host.dictate("nickname", f"What do I call {player}?")
    others = {nick: owner for nick, owner in people.nicknames.items() if owner != player}
    name = check_name(name, [*sitting.view.players, *others])
    return sitting.with_people(
        nicknames={**others, name: player}, sounds={**people.sounds, player: name}
    ).says(f"Aloud, that player is now {name}. Writing keeps the name until you rename them.")


def pronounce(sitting: Sitting, command: Command, host: Host) -> Result:
    player = sitting.player(command, host)
    sound = command.slots.get("sound") or host.dictate("sound", f"How do I say {player}?")
    sounds = {**sitting.desk.people.sounds, player: check_name(sound, [])}
    return sitting.with_people(sounds=sounds).says(f"I will say {player} like that.")


def use_dice(sitting: Sitting, command: Command, host: Host) -> Result | Rerun:
    own, who = command.slots.get("roller", "player") == "player", command.slots.get("who")
    pending = sitting.lock
    due = pending.question.pool if pending else None
    foe_is_due = due and _is_foes(sitting, due)
    if who == "foes" or (foe_is_due and not who and not command.player):
        sitting, whom = sitting.with_people(foes_own_dice=own), "the foes"
        is_due = foe_is_due
    else:
        players = sitting.view.players
        if who != "everyone":
            called = replace(
                command, speaker=command.speaker or (due.by if due else sitting.view.up)
            )
            players = (sitting.player(called, host),)
        before, whom = sitting.desk.people.own_dice, listed(players)
        sitting = sitting.with_people(own_dice=before | {*players} if own else before - {*players})
        is_due = due and not foe_is_due and due.by in players
    if pending and is_due and not own:
        if who:  # a rerun is not checked as this command would be
            host.permit(None)
        host.permit(command.player)
        return answers.amended(sitting, pending, roller="keeper")
    return sitting.says(f"{'Real dice' if own else 'I will roll'} for {whom}.")


def rolls_own(sitting: Sitting, command: Command, pool: Pool) -> bool:
    people = sitting.desk.people
    if _is_foes(sitting, pool):
        return people.foes_own_dice
    if "roller" in command.slots:
        return bool(command.slots["roller"] == "player")
    return pool.by in people.own_dice


def _is_foes(sitting: Sitting, pool: Pool) -> bool:
    return pool.foe or pool.by not in sitting.view.players
