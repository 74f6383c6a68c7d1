"""Reports of battles of every shape are true of them, and do not repeat a line while another fits."""

import re
from functools import cache

import pytest

from bot.views.battle import BattleContext, abridged, report
from content.rulebook import bundled_rulebook
from content.texts import LANGUAGES, voice
from engine.battle.battle import Battle
from engine.battle.log import Fell, Rose
from engine.battle.reports import wording
from engine.battle.reports.highlights import notable_strokes
from engine.battle.reports.story import story
from engine.battle.reports.story_data import Figure
from engine.battle.setup.muster import Army, Combatant, Muster
from engine.dice import Dice

SHAPES = [
    ("30 goblin", "3 militia"),
    ("3 goblin", "12 knight"),
    ("6 goblin, 2 zombie, goblin Шнырь", "7 militia, knight Сэр_Годфри"),
    ("8 skeleton, lord Морвенна", "7 spearman, 2 priest, archer Робин"),
    ("4 forest_troll, lord", "20 militia, 4 archer"),
    ("10 giant_spider, 4 giant_bat", "12 militia, 3 fire_mage"),
    ("lord", "militia"),
    ("lord Морвенна", "3 knight, paladin Магистр_Светозар"),
    ("5 zombie, 3 imp", "6 militia, 2 alchemist"),
    ("4 forest_troll", "6 militia, 6 archer, 6 priest"),
    ("20 goblin", "3 paladin"),
    ("12 goblin", "11 militia"),
    ("", "2 militia"),
    ("2 goblin", ""),
    ("", ""),
]


def army(listed, prefix, **orders):
    combatants = []
    for band in filter(None, listed.split(", ")):
        count, species, name = re.fullmatch(r"(\d*) ?(\w+) ?(\w*)", band).groups()
        for _ in range(int(count or 1)):
            id = f"{prefix}{len(combatants)}"
            combatants.append(Combatant(id=id, species=species, name=name.replace("_", " ")))
    return Army(combatants=combatants, **orders)


@cache
def campaign(count=120):
    """Each battle's muster, outcome and story, and what had been heard before it."""
    bundled, heard, fought = bundled_rulebook(), [], []
    hurried = bundled.model_copy(update={"battle": bundled.battle.model_copy(update={"last_round": 2})})
    for seed in range(count):
        lap, (ours, theirs) = seed // len(SHAPES), SHAPES[seed % len(SHAPES)]
        rules = hurried if lap == 3 else bundled
        muster = Muster(
            dungeon=army(ours, "c", withdraws_at=0.05 if lap == 1 else None),
            enemy=army(theirs, "e", withdraws_at=0.2 if lap == 2 else None),
        )
        battle = Battle.start(rules, muster, Dice(seed))
        battle.fight()
        outcome, setting = battle.outcome(), ("home", "away", "wave")[(seed + lap) % 3]
        told = story(rules, outcome, battle.log, muster.names(), setting, heard)
        fought.append((muster, outcome, told, heard))
        heard = wording.after(told, heard)
    return fought


def text_of(muster, told, language="ru", view=report):
    ctx = BattleContext(voice(language), bundled_rulebook(), names=muster.names())
    return "\n".join(line.text for line in view(ctx, told) or ())


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_pool_has_as_many_different_lines_as_it_is_said_to(language):
    facts = dict.fromkeys(("by", "victim", "round", "winner", "loser", "name", "whom"), "X")
    lines = {
        pool: [voice(language)(f"line-{pool}", variant=number, **facts) for number in range(size + 1)]
        for pool, size in wording.POOLS.items()
    }
    assert all(each[-1] == each[-2] for each in lines.values())  # none lies past the count
    assert len({line for each in lines.values() for line in each}) == sum(wording.POOLS.values())


def test_no_line_comes_again_while_an_unheard_one_fits():
    repeats = 0
    for *_, told, heard in campaign():
        before = list(heard)
        for slot, pools in wording.slots(told).items():
            fitting = {(pool, number) for pool in pools for number in range(wording.POOLS[pool])}
            line = told.wordings[slot]
            assert line in fitting
            if line in before:
                assert fitting <= set(before)
                assert line == next(each for each in before if each in fitting)
                before.remove(line)
                repeats += 1
            before.append(line)
    assert repeats
    assert len(heard) == len(set(heard))


def test_a_report_says_only_what_was_so():
    seen = set()
    for muster, outcome, told, _ in campaign():
        text, turn = text_of(muster, told), told.turning_point
        ours, theirs = ([it for it in outcome.records if it.side == side] for side in ("dungeon", "enemy"))
        dead = [it for it in ours if it.fate == "dead"]
        won, lost, names = outcome.winner == "dungeon", outcome.winner == "enemy", muster.names()
        truths = {
            "flawless": won and all(it.fate == "standing" and not it.rose for it in ours),
            "victory": won and len(dead) > 1 and not any(it.id in names for it in dead),
            "pyrrhic": won and 2 * sum(it.hp > 0 for it in ours) < len(ours),
            "swift": won and outcome.rounds == 1,
            "rout": won and 2 * sum(it.fate == "fled" for it in theirs) > len(theirs),
            "wave": won and told.setting == "wave",
            "home": won and told.setting == "home",
            "defeat": lost and any(it.species != "lord" for it in dead),
            "ran": lost and 2 * sum(it.fate == "fled" for it in ours) > len(ours),
            "lone-won": won and {it.species for it in ours} == {"lord"},
            "lone-lost": lost and {it.species for it in ours} == {"lord"},
            "champion-fell": any(it.id in names and it.fate == "dead" for it in theirs),
            "champion-won": lost and any(it.id in names and it.fate == "standing" for it in theirs),
            "champion-caught": won and any(it.id in names and it.fate == "captured" for it in theirs),
            "mourned": any(it.id in names for it in dead),
            "stalemate": outcome.winner == "draw" and outcome.rounds,
            "undefended": not ours,
            "unopposed": not theirs,
            **dict.fromkeys(("tipped", "comeback"), turn and turn.round > 1),
            **dict.fromkeys(("head-start", "upset"), turn and turn.round == 1),
        }
        fitting = {pool for pools in wording.slots(told).values() for pool in pools}
        assert [pool for pool in fitting if not truths.get(pool, True)] == [], text
        seen |= fitting
        lines = [line for line in text.split("\n") if line]
        assert len(lines) == len(set(lines)), text
        for enemy, own in re.findall(r"теря\w+ (\d+) бойц\w+, \w+ — (\d+)", text):
            assert int(enemy) > int(own), text
        if "Ни царапины" in text:
            assert not re.search("ранит (Морвенну|Лорда)", text), text
        assert not re.search(r"раунде 0|в [02]-м|\?\.|[{}$]", text + text_of(muster, told, "en")), text
    assert truths.keys() - seen == set()


def test_the_named_fall_by_name_in_the_short_report_too(monkeypatch):
    monkeypatch.setattr("bot.chat.message._SCREENFUL", 0)
    forms = {"Сэр Годфри": "Сэра Годфри", "Шнырь": "Шныря", "Робин": "Робина"}
    met = set()
    for muster, outcome, told, _ in campaign():
        fallen = {muster.names().get(it.id) for it in outcome.records if not it.hp} & forms.keys()
        for name in fallen:
            assert forms[name] in text_of(muster, told)
            assert forms[name] in text_of(muster, told, view=abridged)
        met |= fallen
    assert met == forms.keys()


def test_one_who_is_slain_and_then_taken_alive_is_not_told_as_killed():
    cast = {id: Figure(id=id, side=side, species="goblin") for id, side in (("a", "dungeon"), ("b", "enemy"))}
    slain, up = Fell(who="b", by="a"), Rose(who="b", corpse="b", hp=1, effect="undead")
    log = [slain, up, slain, Fell(who="b", by="a", captured=True)]
    assert [it.result for it in notable_strokes(log, cast)] == ["dead", "captured"]


@pytest.mark.parametrize(
    ("player", "struck"),
    [("Аня", "Аню"), ("Иван Петров", "Ивана Петрова"), ("Анна Ким", "Анну Ким"), ("xX_Bob", "xX_Bob")],
)
def test_a_lord_with_no_name_is_struck_by_the_players(player, struck):
    ctx = BattleContext(voice("ru"), bundled_rulebook(), lords={"mage": player})
    assert ctx.accusative(Figure(id="mage", species="lord", side="dungeon")) == struck


def test_an_abridged_report_credits_something_else_before_our_own_undead_rising():
    rules = bundled_rulebook()
    muster = Muster(
        dungeon=army("20 zombie, 15 goblin, lord", "c"), enemy=army("12 dwarf, 12 militia, 5 archer", "e")
    )
    battle = Battle.start(rules, muster, Dice(1))
    battle.fight()
    told = story(rules, battle.outcome(), battle.log)
    told = told.model_copy(update={"credits": sorted(told.credits, key=lambda it: it.effect != "undead")})
    assert "«Нежить»" in text_of(muster, told)
    assert re.findall("✨ «(.*)»", text_of(muster, told, view=abridged)) == ["Неприязнь"]
