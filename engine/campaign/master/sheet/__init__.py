"""The campaign sheet: all that the master may set at once, as one value and one command."""
