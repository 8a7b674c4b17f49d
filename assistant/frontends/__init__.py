"""The ways to sit at the table: terminal, voice and page."""
