"""Ids for the things that a master names."""

from bot.parsing.text import words_in
from content.user_files.pack_file import words_of_orders
from content.user_files.values import LONGEST_NAME


def id_for(name: str) -> str:
    """Buttons put an id into orders, so it has no word that an order would read otherwise."""
    said = (word for word in words_in(name) if word.isalpha() and word not in words_of_orders())
    return "_".join(said)[:LONGEST_NAME].strip("_")


def is_a_name(name: str) -> bool:
    return len(name) <= LONGEST_NAME and len(id_for(name)) > 1 and not any(map(str.isdigit, name))
