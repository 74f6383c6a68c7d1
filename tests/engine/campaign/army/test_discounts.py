"""Shared discounts are settled by one count."""

import random
from contextlib import suppress

import pytest

from engine.campaign.army import upkeep
from engine.campaign.army.hiring import Hire
from engine.campaign.command import CommandContext
from engine.refusal import Refusal
from tests.engine.campaign.driver import CampaignDriver

SPECIES = ("forest_troll", "zombie", "skeleton", "giant_skeleton", "warlock_shade")


@pytest.mark.parametrize("seed", range(15))
def test_a_second_count_changes_no_receipt(seed):
    game, chance = CampaignDriver(), random.Random(seed)
    for _ in range(8):
        with suppress(Refusal):
            game.lord(Hire(creatures={chance.choice(SPECIES): chance.randint(1, 2)}))
        again = game.campaign.model_copy(deep=True)
        upkeep.settle(CommandContext(again, game.rules, game.dice, game.now))
        assert again.army == game.campaign.army
