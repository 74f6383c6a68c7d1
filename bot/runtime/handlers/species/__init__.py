"""Handlers for stat blocks: telling them in a message, and reading them back or taking them."""
