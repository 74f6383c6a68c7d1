"""Views of strategic orders, the clock, the close and the season."""
