"""The rules of projects: proposals, the effects in force, and what those do outside battle."""
