"""Turns a recipe, which is patterns with their slots filled, into an effect.

`writing` is the entry point: it joins the parts into rules in the keyword form, and has those parsed. Each
is first a `resolved_part`, for which `frames`, `conditions`, `targets`, `steps` and `declarations` write the
pieces of its rule, from its pattern's `templates`. `faces` writes a die's faces, and `stat_lines` a new
creature's preferences, attack and parents.
"""
