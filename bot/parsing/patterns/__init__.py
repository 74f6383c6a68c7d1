"""Guesses an idea's rule from the catalogue of patterns.

`simplifying` reduces a text to plain tokens, and `clues` finds the patterns' signs and the slots' cues in
them. `guessing` makes a recipe of those, and `writing` turns a recipe into an effect. `naming` finds a name
for an idea that has none.
"""
