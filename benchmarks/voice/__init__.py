"""The live path, from a virtual microphone to a virtual speaker."""
