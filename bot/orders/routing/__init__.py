"""Deciding which order a line of text means, and what to suggest when it means none."""
