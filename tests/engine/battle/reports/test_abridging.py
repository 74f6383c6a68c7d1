"""A log past its ceiling is short, and tells the same story as the whole one."""

import pytest

from content.rulebook import bundled_rulebook
from engine.battle.battle import Battle
from engine.battle.log import LOG
from engine.battle.reports import abridging
from engine.battle.reports.abridging import BoundedLog, for_keeping
from engine.battle.reports.story import story
from engine.battle.setup.muster import Army, Combatant, Muster
from engine.dice import Dice


def muster(rules):
    def army(role):
        kinds = [id for id, species in rules.creatures.items() if species.role == role] * 2
        return Army(combatants=tuple(Combatant(id=f"{role}{n}", species=id) for n, id in enumerate(kinds)))

    return Muster(dungeon=army("minion"), enemy=army("enemy"))


@pytest.mark.parametrize("seed", range(4))
def test_an_abridged_log_tells_the_same_story(seed, monkeypatch):
    monkeypatch.setattr(abridging, "FULL_ENTRIES", 40 * seed)
    rules = bundled_rulebook()
    whole, short = (Battle.start(rules, muster(rules), Dice(seed)) for _ in range(2))
    written = BoundedLog(short.field)
    whole.fight()
    short.fight()
    log = LOG.validate_json(LOG.dump_json(written.entries()))
    assert short.outcome() == whole.outcome()
    assert log[: 40 * seed] == whole.log[: 40 * seed]
    assert len(log) < len(whole.log) / 2
    told = story(rules, whole.outcome(), whole.log)
    assert told.credits
    assert story(rules, short.outcome(), log) == told

    monkeypatch.setattr(abridging, "MOST_ENTRIES", 10)
    assert for_keeping(log) == [*log[:9], whole.log[-1]]
