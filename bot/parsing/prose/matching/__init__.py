"""The first stage of the prose parser, which finds the phrasebook's phrases in a sentence."""
