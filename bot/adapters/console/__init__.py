"""The game in a terminal: an adapter like any other, with a clock of its own."""
