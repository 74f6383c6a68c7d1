"""The heroes: gathering them, their stats and owners, what they find and use, and their deaths."""
