"""The steps whose work outlives a battle: lasting changes, revivals, enlisting, stored dice and raids."""

import pytest

from engine.campaign.army import pool
from engine.campaign.army.hiring import Hire
from engine.campaign.projects.using import Use
from engine.campaign.state import Band, Force, Prisoner
from engine.campaign.war import mustering
from engine.campaign.war.raids import CallOffRaid, Raid
from tests.bot.parsing.keyword_form.samples import typed
from tests.engine.campaign.projects.driver import ProjectDriver
from tests.engine.campaign.small_season import season


def with_rule(text, **army):
    game = ProjectDriver(**army)
    return game, game.adopt(typed(text, "ritual"))


def perform(game, id, **details):
    return game.lord(Use(effect=id, **details), "cleric")[0].news[0]


def mustered(game):
    return {each.id: each for each in mustering.mustered(game.campaign, game.rules, []).combatants}


def test_one_creature_is_changed_for_good_within_the_limits():
    text = "когда: применение; кому: союзник на выбор; то: навсегда +15 к хитам, навсегда свойство полёт"
    game, id = with_rule(text, goblin=2)
    perform(game, id, pick="goblin")
    game.end_turn()
    assert perform(game, id, pick="goblin").curbs == ["most_lasting_hp"]
    assert [(it.hp_bonus, it.traits) for it in mustered(game).values()] == [(20, ("flight",)), (0, ())]


def test_the_dead_are_refunded_and_a_rite_brings_one_back_on_a_new_receipt():
    game, id = with_rule("когда: применение; кому: павший союзник; то: воскресить", goblin=2)
    before = pool.free(game.campaign, game.rules.campaign)
    game.battle(knight=6)
    assert (game.army, len(game.campaign.projects.graves)) == ({}, 2)
    for _ in range(2):
        assert perform(game, id).revived == {"goblin": 1}
        game.end_turn()
    assert ([it.id for it in game.campaign.army], game.campaign.projects.graves) == ([1, 2], [])
    assert pool.free(game.campaign, game.rules.campaign) == before


def test_one_who_is_revived_after_the_battle_is_neither_lost_nor_refunded():
    game, _ = with_rule("когда: после боя; кому: павший союзник; то: воскресить с 1 хитом", goblin=2)
    game.battle(knight=6)
    (fought,) = (each for each in game.summary.happenings if each.kind == "fought")
    assert (game.army, fought.lost, len(game.campaign.projects.graves)) == ({"goblin": 1}, {"goblin": 1}, 1)


def test_a_prisoner_is_enlisted_once_at_its_level_and_is_paid():
    game, id = with_rule("когда: применение; кому: пленник; то: повторить 2 раза завербовать")
    game.campaign.prisoners = [Prisoner(id=90, species="militia", level=2, taken_turn=1)]
    assert perform(game, id).cost
    assert ([(it.species, it.level) for it in game.campaign.army], game.campaign.prisoners) == (
        [("militia", 2)],
        [],
    )


def test_an_enemy_enlisted_in_battle_stays_only_if_it_lives():
    game, _ = with_rule("когда: перед боем; кому: самый слабый враг; то: завербовать бесплатно", goblin=1)
    assert game.battle(militia=1).outcome.winner == "dungeon"
    assert game.army == {"goblin": 1, "militia": 1}
    game.battle(militia=1, knight=9)
    assert game.army == {}


def test_a_captive_who_is_enlisted_is_no_prisoner_too():
    text = """когда: перед боем; кому: все враги; то: пленить
    когда: победа; кому: вступивший в бой враг где схвачен; то: завербовать бесплатно"""
    game, _ = with_rule(text, goblin=1)
    game.battle(militia=3)
    assert (game.army["militia"], len(game.campaign.prisoners)) == (1, 2)


def test_unspent_dice_are_kept_for_the_next_day_and_do_not_pile_up():
    game, _ = with_rule("для: войско; когда: конец хода; то: отложить 1 кубик", goblin=1)
    for _ in range(2):
        assert mustered(game)["c1"].dice_spent == -1
        game.end_turn()


def test_a_raid_is_scouted_and_put_off_only_once():
    game, id = with_rule("когда: применение; то: разведать набег, отложить набег на 1 ход", goblin=5)
    bands = (Band(species="militia", count=1), Band(species="knight", count=1, hidden=True))
    game.master(Raid(waves=(Force(bands=bands),)))
    scouted, delayed = perform(game, id).raid
    assert (scouted.enemies, delayed.turn) == ({"militia": 1, "knight": 1}, game.campaign.turn + 1)
    game.end_turn()
    assert [each for each in game.summary.happenings if each.kind == "fought"] == []
    assert [band.hidden for band in game.campaign.raid[0].bands] == [False, False]
    assert perform(game, id).raid[1].what == "firm"
    game.end_turn()
    assert (game.campaign.raid, game.campaign.delayed_raid) == ((), None)


def test_a_delay_with_no_raid_waits_for_the_masters_who_can_still_call_it_off():
    game, id = with_rule("когда: применение; то: отложить набег на 9 ходов")
    assert perform(game, id).curbs == ["longest_delay"]
    game.raid(militia=1)
    assert (game.campaign.raid, game.campaign.delayed_raid.turn) == ((), game.campaign.turn + 3)
    game.master(CallOffRaid())
    assert game.campaign.delayed_raid is None


def in_season(text, **numbers):
    game = ProjectDriver()
    vars(game).update(vars(season(**numbers)))
    game.campaign.settings.battle_mode = "auto"
    return game, game.adopt(typed(text, "ritual"))


def test_a_seasons_raid_that_is_put_off_joins_the_final_assault_which_never_is():
    game, _ = in_season("когда: начало хода; то: отложить набег на 3 хода", raid_every=2, turns=4)
    assert (game.campaign.turn, game.campaign.raid, game.campaign.delayed_raid.turn) == (2, (), 4)
    game.end_turn(2)
    assert [wave.to_the_death for wave in game.campaign.raid] == [False, True]


def test_scouts_name_the_turn_of_the_seasons_next_raid_and_a_lure_brings_one_now():
    game, id = in_season("когда: применение; то: разведать набег, приманить набег", raid_every=5)
    expected, lured = perform(game, id).raid
    assert (expected.turn, lured.what, len(game.campaign.raid)) == (5, "lured", 1)


def test_a_gain_gathers_up_to_its_cap_until_a_battle_burns_it():
    game, _ = with_rule(
        "when: turn start; then: power +2 up to 5 in all\nwhen: after battle; then: forfeit gains"
    )
    before = ProjectDriver().capacity[1]
    game.end_turn(3)
    assert game.capacity[1] == before + 5
    game.lord(Hire(creatures={"goblin": 1}), "cleric")
    game.battle(knight=6)
    assert game.capacity[1] == before + 2  # the next morning's


def test_a_project_ends_by_its_own_rule_and_its_gains_stay():
    game, id = with_rule("when: at once; then: end the project in 2 turns\nwhen: turn start; then: gold +1")
    game.end_turn()
    assert id in game.in_force
    assert [it.kind for it in game.end_turn()] == ["faded"]
    assert (game.in_force, game.capacity[3]) == ([], ProjectDriver().capacity[3] + 2)


@pytest.mark.parametrize("moment", ["turn end", "before battle", "victory"])
def test_outside_a_rite_the_lowliest_are_the_victims(moment):
    game, id = with_rule(f"when: {moment}; if: turn number = 2; cost: 1 victim; then: fear +2", goblin=4)
    game.campaign.army[0].level = 2
    for goblin in game.campaign.army[2:]:
        goblin.level = 9
    game.battle(militia=1)
    assert [it.id for it in game.campaign.army] == [1, 3, 4]
    assert game.campaign.projects.gained[id] == {"fear": 2}


def test_species_are_counted_and_the_deadliest_is_rewarded():
    text = "when: victory; to: deadliest ally; then: gold + number of kinds among allies, give chosen 1 XP"
    game, id = with_rule(text, goblin=4, giant_rat=3)
    records = game.battle(militia=1).outcome.records
    (killer,) = (it.id for it in records if it.kills and it.side == "dungeon")
    assert [f"c{it.id}" for it in game.campaign.army if it.level == 2] == [killer]
    assert game.campaign.projects.gained[id] == {"gold": 2}
