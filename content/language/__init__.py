"""Loaders for the rule language's words: keywords, templates and phrasings."""
