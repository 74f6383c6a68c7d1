"""How often the first guess is an idea's very label. `make weights` prints it after learning."""

from bot.parsing.patterns.features import Words
from bot.parsing.patterns.guessing import recipes
from content.language.recipes import Recipe
from tests.ideas.labelled import UNSEEN, ideas
from tests.ideas.likeness import canonical


def misses(some):
    """Each with its guess. An idea that no recipe can say in full is always one."""
    for idea in some:
        _, parts = next(iter(recipes(Words(idea.clues()))), (0, []))
        if not idea.is_whole or canonical(parts) != canonical(idea.parts):
            yield idea, Recipe(tuple(parts))


if __name__ == "__main__":
    totals = []
    for source in UNSEEN:
        some = list(ideas(source))
        missed = list(misses(some))
        for idea, guess in missed:
            lacks = f" (lacks {idea.lacks})" if idea.lacks else ""
            print(idea.text, f"label: {idea.recipe}{lacks}", f"guess: {guess}", sep="\n  ")
        totals.append(f"{source}: {len(some) - len(missed)} of {len(some)} first guesses are the label.")
    print(*totals, sep="\n")
