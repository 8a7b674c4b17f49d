"""The table's ears and mouth: `live` devices, or `recorded` files in their place."""

from assistant.frontends.voice.devices import live
from assistant.frontends.voice.files import recorded

__all__ = ["live", "recorded"]
