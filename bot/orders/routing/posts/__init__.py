"""Reading a turn post as ordinary orders.

`bot.parsing.headings` cuts a post into sections, and `passages` finds the moves in their prose. `strategy`,
`task` and `side_orders` turn each passage into a `Step`, and `plan` puts the steps in order.
"""
