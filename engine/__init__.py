"""The game's rules.

Pure and synchronous: no I/O, no clock, no global random, no sentence that a player reads.
"""
