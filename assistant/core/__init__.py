"""The few types that the stages hand each other. Imports nothing else of Eggkeeper."""
