"""Rules that belong to one craft: the forge, doctrines, rites and their altar, and new creatures."""
