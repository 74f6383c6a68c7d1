"""Readers for the arguments that many orders share: creatures, people and missions."""
