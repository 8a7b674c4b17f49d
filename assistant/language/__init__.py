"""Grammars in; text to `Command`."""
