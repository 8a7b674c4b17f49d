"""Changing settings and aliases by a sentence."""

from dataclasses import replace
from typing import Any, get_args

from assistant.core.command import UNCLEAR, Command
from assistant.core.errors import Refusal
from assistant.core.host import Host
from assistant.core.settings import LEVELS, PATIENCES, Listen, Settings, Wordiness
from assistant.core.wording import listed, upper_first
from assistant.language.slots.names import check_name
from assistant.table.sitting import Result, Sitting

MAX_ALIASES = 100
VALUES: dict[str, tuple[Any, ...]] = {
    **dict.fromkeys(("speed", "volume", "voice"), tuple(LEVELS)),
    "patience": tuple(PATIENCES),
    "wordiness": get_args(Wordiness),
    "listen": get_args(Listen),
    **dict.fromkeys(("sounds", "self_voicing"), (False, True)),
}
_LABELS = {"listen": "listening", "self_voicing": "speech", "address": "my name"}


def set_setting(sitting: Sitting, command: Command, host: Host) -> Result:
    slots = command.slots
    name = slots.get("setting") or host.choose(
        "setting", "Speed, volume, voice, patience or wordiness?", list(VALUES)[:5]
    )
    if name == "address":
        value: Any = slots.get("value") or host.dictate("value", "What will you call me?")
        value = upper_first(check_name(str(value), sitting.view.players))
    else:
        value = _value(sitting.settings, name, command, host)
    spoken = sitting.is_spoken or "deaf" in host.answers
    deafening = name == "listen" and value in ("push", "off") and spoken
    warning = "Only the keyboard or the page can undo that. Are you sure?"
    if deafening and not host.confirm("deaf", warning, destructive=True):
        return sitting.says("I will keep listening.")
    settings = replace(sitting.settings, **{name: value})
    return replace(sitting, settings=settings).says(_told(settings, name))


def read_settings(sitting: Sitting, command: Command, host: Host) -> Result:
    settings = sitting.settings
    names = [command.slots["setting"]] if "setting" in command.slots else list(VALUES)
    aliases = [f"Aliases: {listed(settings.aliases)}."] if settings.aliases else []
    return sitting.says(*(_told(settings, name) for name in names), *aliases)


def add_alias(sitting: Sitting, command: Command, host: Host) -> Result:
    phrase = command.slots.get("phrase") or host.dictate("phrase", "What will you say?")
    sentence = command.slots.get("sentence") or host.dictate("sentence", "What will it mean?")
    phrase, sentence = check_name(phrase, []).casefold(), sentence.rstrip(".")
    aliases = {**sitting.settings.aliases, phrase: sentence}
    if len(aliases) > MAX_ALIASES:
        raise Refusal(f"I can keep {MAX_ALIASES} aliases. Forget one first.")
    expectation = sitting.with_desk(questions=()).expectation()
    if sitting.interpreter.is_sentence(phrase, expectation):
        raise Refusal(f"{upper_first(phrase)} already means something. Choose other words.")
    meant = sitting.interpreter.understand(sentence, expectation)
    if meant.intent == UNCLEAR or meant.doubtful:
        raise Refusal("An alias must stand for something that I already understand.")
    settings = replace(sitting.settings, aliases=aliases)
    return replace(sitting, settings=settings).says(f"{upper_first(phrase)} now means {sentence}.")


def remove_alias(sitting: Sitting, command: Command, host: Host) -> Result:
    aliases = dict(sitting.settings.aliases)
    if not aliases:
        raise Refusal("There are no aliases.")
    phrase = command.slots.get("phrase") or host.choose("phrase", "Which alias?", list(aliases))
    if aliases.pop(phrase.casefold(), None) is None:
        raise Refusal(f"There is no such alias. I have {listed(aliases)}.")
    settings = replace(sitting.settings, aliases=aliases)
    return replace(sitting, settings=settings).says(f"I have forgotten {phrase}.")


def _value(settings: Settings, name: str, command: Command, host: Host) -> Any:
    values = VALUES[name]
    by_word = {_worded(value): value for value in values}
    span = f"1 to {len(values)}" if values[-1] == len(values) else listed(by_word, "or")
    if "step" in command.slots:
        place = values.index(getattr(settings, name)) + command.slots["step"]
        if name != "voice" and not 0 <= place < len(values):
            raise Refusal(f"{_told(settings, name)} It goes no further.")
        return values[place % len(values)]
    word = _worded(command.slots["value"]) if "value" in command.slots else None
    word = word or host.choose("value", f"{_label(name)}: {span}?", list(by_word))
    if word not in by_word:
        raise Refusal(f"{_label(name)} can be {span}.")
    return by_word[word]


def _told(settings: Settings, name: str) -> str:
    return f"{_label(name)}: {_worded(getattr(settings, name))}."


def _label(name: str) -> str:
    return upper_first(_LABELS.get(name, name))


def _worded(value: object) -> str:
    return ("off", "on")[value] if isinstance(value, bool) else str(value)
