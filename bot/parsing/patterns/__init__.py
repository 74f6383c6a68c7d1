"""Guesses an idea's rule from the catalogue of patterns.

`simplifying` reduces a text to plain tokens, and `clues` finds the patterns' signs and the slots' cues in
them. `guessing` and `settling` make a recipe of those, `leftovers` finds what the recipe left out,
and `writing` turns it into an effect. `naming` finds a name for an idea that has none.
"""
