"""Audio in, commands out."""
