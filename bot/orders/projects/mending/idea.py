"""An idea's words, as the ranking of mends needs them."""

from collections.abc import Sequence

from bot.orders.projects.guessing import clues_in
from bot.orders.projects.mending.notes import guessed, left_out, words_for
from bot.parsing.mends.evidence import Evidence
from bot.parsing.patterns.naming import name_for
from bot.views.context import ViewContext
from content.language.recipes import Part, Recipe
from engine.campaign.projects.state import Draft


class Idea:
    """The words that a recipe is to say, and those of them that it leaves out."""

    def __init__(self, ctx: ViewContext, draft: Draft, recipe: Recipe) -> None:
        words, craft, name = words_for(draft, recipe), draft.effect.kind, ctx.title(draft.effect.name)
        # A name that was made from the guess would only speak for the guess.
        if not words or name == name_for(words, guessed(draft).parts, ctx.rules, ctx.say.language):
            name = ""
        self.note = left_out(ctx, draft, recipe)
        self.clues = clues_in(ctx, name, words, craft)
        self.rest = clues_in(ctx, "", self.note, craft)
        self._whole = clues_in(ctx, "", f"{name}: {words}", craft) if name else self.clues
        self._weighed: dict[str, Evidence] = {}

    def evidence(self, parts: Sequence[Part] = ()) -> Evidence:
        """For whatever these parts do not say."""
        if (key := str(Recipe(tuple(parts)))) not in self._weighed:
            self._weighed[key] = Evidence(self._whole, parts, self.rest.text if parts else "")
        return self._weighed[key]
