"""The way from the tavern to the lair and home: the road, the map, ideas and the party."""
