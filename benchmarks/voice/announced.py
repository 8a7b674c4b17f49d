"""The real program, with one more line printed when the recogniser gets its first audio."""

from assistant.cli.main import main
from assistant.frontends.voice.turns import Turns

hear = Turns.hear


def hear_first(turns: Turns, block) -> None:
    Turns.hear = hear
    hear(turns, block)
    print("Keeper: Listening.", flush=True)


if __name__ == "__main__":
    Turns.hear = hear_first
    raise SystemExit(main())
