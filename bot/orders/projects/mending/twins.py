"""Finds the parts of a recipe that say the same, or look as if they did."""

from content.language.patterns import catalogue, slots_in_order
from content.language.recipes import Recipe


def repeats(recipe: Recipe) -> bool:
    """Whether two of its parts are the same rule."""
    rules = {
        (it.family, *(it.value(slot) for slot in slots_in_order(it.family) if not it.is_idle(slot)))
        for it in recipe.parts
    }
    return len(rules) < len(recipe.parts)


def alike(recipe: Recipe) -> int:
    """How many of its parts have the pattern and figures of another, so that no label tells them apart."""
    slots = catalogue().slots
    looks = {
        (it.id, *(it.value(slot) for slot in it.pattern.slots if slots[slot].reach == "bound"))
        for it in recipe.parts
    }
    return len(recipe.parts) - len(looks)
