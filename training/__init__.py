"""Teaches Vosk's acoustic model to hear across a room."""
