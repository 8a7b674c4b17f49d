"""The two ways in which Eggkeeper says no."""


class UserError(Exception):
    """Bad usage or a bad file. The program prints the one-line message and exits with 2."""


class Refusal(Exception):
    """A command that cannot be done now. The message says what would work; nothing changes."""
