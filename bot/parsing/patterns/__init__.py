"""Guesses an idea's rule from the catalogue of patterns.

`simplifying` reduces a text to plain tokens, and `clues` finds the patterns' signs and the slots' cues in
them. A recipe is a series of choices, of `deeds` and then of their slots' `values`. Each `choice` is
described by `features` and scored with learnt weights. `guessing` searches for the likeliest recipe, and
`naming` finds a name for an idea that has none.

The rest start from a recipe. `aligning` ties its parts to signs, `weighing` ranks the changes to it, and
`leftovers` quotes the clauses that `omissions` finds it to leave out.
"""
