"""The search for what a line may mean, once its first reading has failed.

`line` marks the words that the game knows, `themes` ranks the orders by them, `wordings` makes arguments for
each out of `slots`, and `meanings` keeps those that work.
Whatever is found is only offered, unless it is a mere look.
"""
