"""The terminal adapter, which runs the game on a simulated clock."""
