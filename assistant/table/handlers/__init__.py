"""What the table does for each command. `registry.py` says which goes where."""
