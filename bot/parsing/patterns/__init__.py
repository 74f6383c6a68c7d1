"""Guesses an idea's rule from the catalogue of patterns.

`simplifying` reduces a text to plain tokens, and `clues` finds the patterns' signs and the slots' cues in
them. `ties` says which cue goes with which sign, `filling` and `settling` fill a pattern's slots from
those, and `guessing` picks the patterns. `leftovers` finds what the recipe left out, and `naming` finds
a name for an idea that has none.

For rules that act outside battle, `camp` weighs them against the others, `bargain` completes their slots and
`implied` adds what only a term says.
"""
