"""Putting phrases together into statements, and sentences into passages."""
