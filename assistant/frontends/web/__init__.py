"""The table page: a shared screen, and a private seat on each phone."""

from assistant.frontends.web.server import serving

__all__ = ["serving"]
