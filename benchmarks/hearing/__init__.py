"""How well Eggkeeper hears, beside its peers: `python -m benchmarks.hearing --help`."""
