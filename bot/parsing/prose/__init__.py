"""Parser that turns a player's own words into clauses of the rule language.

`matching` covers each sentence with phrases from the phrasebook, leaving no word out. `sense` puts those
together into statements, and `writing` turns the statements into clauses for the engine to vet. Any of them
may find a passage unclear, and it is then handed back as written.
"""

from bot.parsing.prose.reading import Reading, read_proposal

__all__ = ["Reading", "read_proposal"]
