"""Hides typing while a secret is due. Unlike getpass, it can switch between keys."""

import os
import shutil
import sys

if sys.platform == "win32":
    import ctypes
    import msvcrt
    import time

    _ECHO_INPUT = _VIRTUAL_TERMINAL = 0x4

    def show_typing(shown: bool) -> None:
        console, mode = ctypes.c_void_p(msvcrt.get_osfhandle(0)), ctypes.c_ulong()
        kernel = ctypes.windll.kernel32
        if os.isatty(0) and kernel.GetConsoleMode(console, ctypes.byref(mode)):
            kernel.SetConsoleMode(console, mode.value & ~_ECHO_INPUT | _ECHO_INPUT * shown)

    def _allow_escapes() -> None:
        console, mode = ctypes.c_void_p(msvcrt.get_osfhandle(1)), ctypes.c_ulong()
        kernel = ctypes.windll.kernel32
        if kernel.GetConsoleMode(console, ctypes.byref(mode)):
            kernel.SetConsoleMode(console, mode.value | _VIRTUAL_TERMINAL)

    def await_typing() -> None:
        """The console fixes a read's echo as it begins, so begin none before the first key."""
        while os.isatty(0) and not msvcrt.kbhit():
            time.sleep(0.02)

else:
    import termios

    _LOCAL_FLAGS = 3

    def show_typing(shown: bool) -> None:
        if not os.isatty(0):
            return
        attributes = termios.tcgetattr(0)
        if bool(attributes[_LOCAL_FLAGS] & termios.ECHO) != shown:
            attributes[_LOCAL_FLAGS] ^= termios.ECHO
            termios.tcsetattr(0, termios.TCSANOW, attributes)

    def await_typing() -> None:
        """Here the echo can change in the middle of a read."""

    def _allow_escapes() -> None:
        """Here they always work."""


def rub_out(line: str) -> None:
    """Take a line that has just been typed off the screen."""
    if line and os.isatty(0) and os.isatty(1):
        _allow_escapes()
        rows = -(-len(line) // shutil.get_terminal_size().columns)
        print("\x1b[A\x1b[2K" * rows, end="", flush=True)
