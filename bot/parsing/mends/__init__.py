"""Weighs how far an idea's words speak for each pattern and each slot's value, so that mends can be ranked.

A guess goes by exact cues, and is wrong where those fail. So this also goes by stray words and figures.
`vocabulary` gathers the catalogue's words, and `evidence` looks for them in one idea.
"""
