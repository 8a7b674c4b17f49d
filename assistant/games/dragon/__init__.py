"""The Dragon's Egg, by Larry Heyl (CC BY): a quest, its fights and its dungeons."""
