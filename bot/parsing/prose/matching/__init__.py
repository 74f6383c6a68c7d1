"""Finding the phrasebook's phrases in a sentence."""
