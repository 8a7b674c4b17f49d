"""`eggkeeper setup`: fetch what is needed and check the sound, with no key to press."""

from argparse import ArgumentParser, Namespace
from contextlib import closing, suppress
from dataclasses import replace

from assistant.core.errors import UserError
from assistant.core.settings import Settings
from assistant.core.wording import printable
from assistant.devices.survey import Kind
from assistant.table.settings_file import load_settings, save_settings

KINDS: tuple[Kind, ...] = ("microphone", "speaker")


def configure(parser: ArgumentParser) -> None:
    for kind in KINDS:
        parser.add_argument(
            f"--{kind}", metavar="N", help="pick by number or name; 0 follows the system's choice"
        )
    parser.add_argument("--no-check", action="store_true", help="only fetch, list and pick")


def run(arguments: Namespace) -> None:
    from assistant.frontends.voice.sound_check import SoundCheck

    settings = load_settings()
    for kind in KINDS:
        settings = _pick(kind, getattr(arguments, kind), settings)
    if arguments.microphone or arguments.speaker:
        save_settings(settings)
    _fetch_voices()
    if arguments.no_check:
        _fetch_model()
        return
    with closing(SoundCheck(settings, _show)) as check:
        if (microphone := check.run()) != settings.microphone:
            save_settings(replace(settings, microphone=microphone))


def _pick(kind: Kind, wanted: str | None, settings: Settings) -> Settings:
    from assistant.devices.device import names
    from assistant.devices.worker import WorkerError

    choices: list[str | None] = [None]
    with suppress(WorkerError):  # the check says why
        choices += names(kind)
    if wanted:
        settings = replace(settings, **{kind: _match(kind, wanted, choices)})  # type: ignore[arg-type]
    if len(choices) == 1:
        _show(f"No {kind} was found.")
        return settings
    _show(f"{kind.capitalize()}s, to pick with eggkeeper setup --{kind} NUMBER:")
    for number, name in enumerate(choices):
        mark = " (in use)" if name == getattr(settings, kind) else ""
        _show(f"{number}. {name or 'Whichever the system uses'}{mark}")
    return settings


def _match(kind: str, wanted: str, choices: list[str | None]) -> str | None:
    if wanted in choices:
        return wanted
    if wanted.isdecimal():
        matches = [name for number, name in enumerate(choices) if str(number) == wanted]
    else:
        matches = [name for name in choices if name and wanted.casefold() in name.casefold()]
    if len(matches) != 1:
        problem = "more than one" if matches else "no"
        raise UserError(f"{wanted[:60]!r} fits {problem} {kind}; eggkeeper setup lists them")
    return matches[0]


def _fetch_voices() -> None:
    from assistant.speaking import natural

    if obstacle := natural.obstacle():
        _show(obstacle)
        return
    if len(natural.installed()) < len(natural.VOICES):
        _show("Downloading two natural voices, 127 MB. This happens once.")
    try:
        natural.fetch()
    except UserError as error:
        _show(f"{error} Run this setup again to retry.")
    else:
        _show("The natural voices are ready, as voices 1 and 2.")


def _fetch_model() -> None:
    from assistant.hearing.models import find_model

    find_model(_show)
    _show("The speech model is ready.")


def _show(text: str) -> None:
    print(printable(text), flush=True)
