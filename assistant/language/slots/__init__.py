"""Reading the words that fill a slot."""
