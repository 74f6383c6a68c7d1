"""Fights in a crawl: heroes against a monster or one another, and flight."""
