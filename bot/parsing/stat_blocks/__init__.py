"""Reads species from stat blocks and spreadsheets.

`pieces` reads one line and `portraits` its emoji, `blocks` gathers lines by creature, and `tables` writes
a spreadsheet as such lines. `species`, with `weapons` and `traits`, makes content of the blocks and
lists what is wrong with them.
"""
