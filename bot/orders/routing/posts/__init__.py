"""Reading a turn post as ordinary orders.

`detection` tells a post from talk. `reader` has `bot.parsing.headings` cut it into sections, and `passages`
find the moves in their prose by their `cues`. `inference` picks those that have no heading. `strategy`,
`task`, `side_orders` and `sentences` turn each into a `Step`, and the result is a `Plan`.
"""
