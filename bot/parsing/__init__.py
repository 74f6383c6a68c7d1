"""Parsers for words, names, numbers, dice, times and effects. They know no order and no view."""
