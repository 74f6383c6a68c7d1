"""Guesses at ideas that act outside battle, and at new creatures and engines."""

from pathlib import Path

import yaml

from content.language.recipes import read_recipe
from tests.bot.parsing.patterns.test_guessing import ctx, read  # noqa: F401

IDEAS = yaml.safe_load(Path(__file__).with_name("ideas_outside.yaml").read_text(encoding="utf-8"))


def test_each_idea_gets_its_rule_and_what_is_left_out_is_quoted(ctx):  # noqa: F811
    for idea in IDEAS:
        guess = read(ctx, *next(iter(idea.items()))).guess
        found = (read_recipe(guess.recipe.split()), guess.unread)
        assert found == (read_recipe(idea["recipe"].split()), idea.get("left_out", "")), idea
