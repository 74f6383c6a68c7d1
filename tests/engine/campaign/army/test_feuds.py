import pytest

from engine.campaign.army.hiring import Hire
from engine.campaign.army.needs import Feud
from engine.campaign.army.pool import Grant
from engine.motivation import Currency
from tests.engine.campaign.driver import CampaignDriver

FEUD = Feud(hater="werewolf", hated="giant_bat", effect="enmity")


@pytest.mark.parametrize(("first", "second"), [("werewolf", "giant_bat"), ("giant_bat", "werewolf")])
def test_a_feud_is_told_once_by_the_hire_that_brings_it(first, second):
    game = CampaignDriver()
    game.master(Grant(amounts=dict.fromkeys(Currency, 100)))
    hires = (first, "goblin", second, second, second, first, "imp")
    told = [game.lord(Hire(creatures={species: 1}))[0].feuds for species in hires]
    assert told == [(), (), (FEUD,), (), (), (), ()]
