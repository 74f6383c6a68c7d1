"""Putting a rule together from patterns, and mending a guess, by taps.

`taps` reads the buttons, and `mender` ranks what they offer by the idea's words. `implied` keeps dependent
slots in step, `twins` keeps copies out, and `notes` finds what is still left out.
"""
