"""A proposal's life, and an effect's."""

from datetime import timedelta

import pytest

from engine.battle.tactics.orders import Aim, Orders
from engine.campaign.army.hiring import Hire
from engine.campaign.lords.sheet import Pick
from engine.campaign.projects import limits
from engine.campaign.projects.deciding import Adjust, Amend, Approve, Reject, Retire, Return
from engine.campaign.projects.lifecycle import EffectChanged
from engine.campaign.projects.notes import BattleNoted, MasterNoted
from engine.campaign.projects.plans import ProposalMoved, ProposalsWaiting
from engine.campaign.projects.proposing import AcceptTerms, Continue, Propose, Revise, Withdraw
from engine.campaign.projects.rules import rules_of
from engine.campaign.projects.state import Draft, Terms
from engine.campaign.projects.using import NameCult, Use
from engine.campaign.state import Campaign
from engine.campaign.turn.closing import MarkReady, MasterAwaited, Tick, TurnClosed
from engine.campaign.turn.strategy import CancelStrategy, Train
from engine.campaign.war.tactics import Briefing, SetTactics
from engine.motivation import Seat
from tests.dice import ScriptedDice
from tests.engine.battle.arena import refused
from tests.engine.campaign.projects.driver import BUNDLED, ProjectDriver, forged, invention, only


def tithe(amount=2):
    return invention("ritual", {"when": "started", "do": [{"gain": amount, "of": ["gold"]}]})


def with_a_proposal(**draft):
    game = ProjectDriver(goblin=1)
    game.propose(tithe(), **draft)
    return game


def status(events):
    return only(events, ProposalMoved).plan.status


def test_a_pending_proposal_changes_nothing_however_long_it_waits_and_the_summary_says_so():
    game = with_a_proposal()
    (waiting,) = game.end_turn(3)
    assert (waiting.number, waiting.awaits, game.in_force, game.capacity) == (1, "master", [], (15,) * 4)


def test_approved_before_the_close_it_starts_at_the_close():
    game = with_a_proposal()
    assert (status(game.master(Approve(number=1))), game.in_force) == ("approved", [])
    game.end_turn()
    assert game.capacity[3] == 17


def test_approved_after_the_close_it_starts_then_and_takes_no_second_order():
    game = with_a_proposal()
    game.end_turn()
    game.lord(Train(seat="cleric"), "cleric")
    game.master(Approve(number=1))
    assert (game.capacity[3], game.campaign.lords["cleric"].strategy.kind) == (17, "train")


@pytest.mark.parametrize("first", [Approve, Reject])
@pytest.mark.parametrize("second", [Approve, Reject, Return])
def test_only_the_master_decides_and_only_once(first, second):
    game = with_a_proposal()
    with refused("master-only"):
        game.lord(first(number=1), "cleric")
    game.master(first(number=1))
    with refused("proposal-decided"):
        game.master(second(number=1))
    with refused("no-such-proposal"):
        game.master(second(number=2))


def test_rejected_before_the_close_it_frees_the_order():
    game = with_a_proposal()
    assert status(game.master(Reject(number=1, comment="нет"))) == "rejected"
    assert (game.campaign.lords["cleric"].strategy, game.campaign.lords["cleric"].spare_orders) == (None, 0)


def test_rejected_after_the_close_it_gives_one_project_beside_the_next_order():
    game = with_a_proposal()
    game.end_turn()
    game.master(Reject(number=1))
    game.lord(Train(seat="cleric"), "cleric")
    game.propose("sacrifice")
    game.end_turn()
    assert (game.in_force, game.campaign.lords["cleric"].level) == (["sacrifice"], 2)
    game.propose("debauchery")
    game.propose("unholy_chants")
    game.end_turn()
    assert game.in_force == ["sacrifice", "unholy_chants"]


@pytest.mark.parametrize(
    "order",
    [
        Train(seat="cleric"),
        CancelStrategy(seat="cleric"),
        Propose(draft=Draft(effect=BUNDLED["sacrifice"])),
        Withdraw(number=1),
    ],
)
def test_replacing_or_cancelling_the_order_withdraws_the_proposal_even_if_approved(order):
    game = with_a_proposal()
    game.master(Approve(number=1))
    assert status(game.lord(order, "cleric")) == "withdrawn"
    game.end_turn()
    assert game.capacity[3] == 15


def test_a_returned_proposal_keeps_its_order_and_goes_back_to_the_master_once_mended():
    game = with_a_proposal(words="десятина")
    game.end_turn()
    returned = only(game.master(Return(number=1, comment="многовато")), ProposalMoved).plan
    assert (returned.status, returned.comment) == ("returned", "многовато")
    with refused("not-your-seat"):
        game.lord(Revise(number=1, draft=Draft(effect=tithe(9))), "mage")
    assert status(game.lord(Revise(number=1, draft=Draft(effect=tithe(1))), "cleric")) == "pending"
    with refused("proposal-changed"):
        game.master(Approve(number=1, revision=1))
    game.master(Approve(number=1, revision=2))
    assert game.capacity[3] == 16


def test_an_author_who_edits_an_approved_proposal_needs_approval_again():
    game = with_a_proposal()
    game.master(Approve(number=1))
    game.lord(Revise(number=1, draft=Draft(effect=tithe(99))), "cleric")
    game.end_turn()
    assert game.in_force == []


def test_the_masters_edit_keeps_the_players_own_words():
    game = with_a_proposal(words="десятина")
    plan = only(
        game.master(Revise(number=1, draft=Draft(effect=tithe(1), words="иначе"))), ProposalMoved
    ).plan
    assert (plan.draft.words, plan.draft.effect, plan.status) == ("десятина", tithe(1), "pending")


def test_the_masters_terms_bind_only_once_accepted_and_then_take_their_turns_and_price():
    game = with_a_proposal()
    assert status(game.master(Approve(number=1, terms=Terms(turns=3, price={"fear": 4})))) == "returned"
    game.end_turn()
    assert status(game.lord(AcceptTerms(number=1), "cleric")) == "approved"
    assert game.end_turn()[0].turns_left == 1
    game.lord(Train(seat="cleric"), "cleric")
    game.lord(Continue(number=1), "cleric")
    assert game.in_force == []
    game.end_turn()
    assert game.capacity == (11, 15, 15, 17)


def test_all_ready_asks_the_master_once_and_the_decision_closes_the_turn():
    game = with_a_proposal()
    events = [event for seat in Seat for event in game.lord(MarkReady(), seat)]
    events += game.lord(Hire(creatures={"goblin": 1}))
    assert only(events, MasterAwaited)
    assert game.campaign.turn == 1
    assert only(game.master(Approve(number=1)), TurnClosed).pool["gold"].capacity == 17


def test_the_master_is_reminded_of_a_proposal_once():
    game, events = with_a_proposal(), []
    for _ in range(10):
        game.now += timedelta(hours=13)
        events += game.run(Tick(), None)
    assert only(events, ProposalsWaiting).numbers == (1,)


def test_the_summary_does_not_name_a_private_proposal():
    game = ProjectDriver()
    events = game.run(
        Propose(draft=Draft(effect=tithe())), game.campaign.lords["cleric"].player, private=True
    )
    assert only(events, ProposalMoved).plan.private
    game.end_turn()
    assert "Выдумка" not in game.summary.model_dump_json()


def test_a_craft_belongs_to_its_lord_and_so_does_the_cults_name():
    game = ProjectDriver()
    with refused("not-your-seat", seat="cleric"):
        game.propose("sacrifice", "mage")
    with refused("not-your-seat", seat="cleric"):
        game.lord(NameCult(name="Культ"), "mage")
    game.lord(NameCult(name=" Дети  Плесени"), "cleric")
    assert game.campaign.projects.cult == "Дети Плесени"


def test_a_changed_stock_project_is_a_proposal():
    game = ProjectDriver()
    assert status(game.propose("sacrifice", unread="и ещё пляски")) == "pending"


def test_what_could_not_be_read_comes_to_the_master_as_a_note_at_the_chosen_moment():
    game = ProjectDriver(goblin=3)
    game.adopt(invention("ritual"), unread="все поют", note_at="hired")
    assert only(game.lord(Hire(creatures={"goblin": 2})), MasterNoted).words == {"ru": "все поют"}
    with refused("project-is-empty"):
        game.propose(invention("ritual"))


def test_a_note_about_a_battle_comes_before_it_and_the_master_answers_with_a_one_off_modifier():
    game = ProjectDriver(goblin=5, bugbear=2)
    game.raid(militia=3)
    game.propose(invention("invent"), unread="слепит врагов", note_at="attacking")
    assert only(game.master(Approve(number=1)), BattleNoted).notes[0].when == "attacking"
    game.master(Adjust(holder="enemies", stat="hit", amount=-4))
    for penalty in (-4, 0):
        rolls = [it for it in game.battle(militia=3).log if it.kind == "hit_roll"]
        assert {(it.who[0], it.bonus) for it in rolls} == {("c", 0), ("e", penalty)}


@pytest.mark.parametrize(
    "step", [forged(damage=1), forged("club", damage=2, hit=-1), forged("army", armor=1)]
)
def test_a_plain_forge_step_needs_no_approval(step):
    game = ProjectDriver()
    game.propose(step)
    game.end_turn()
    assert (len(game.in_force), game.campaign.projects.last_proposal) == (1, 0)


def breaches(game, effect):
    plan = game.propose(effect)[-1].plan
    broken = limits.breaches(game.campaign, game.rules, plan.draft.effect, plan.id)
    return [(it.limit, it.stat, it.value) for it in broken]


def test_an_upgrade_serves_present_and_future_users_of_its_weapon_up_to_a_total_of_2():
    game = ProjectDriver(goblin=1, bugbear=1)
    game.adopt(forged(damage=1))
    game.adopt(forged(damage=1))
    assert breaches(game, forged(damage=1)) == [("forge_total", "damage", 3)]
    assert breaches(game, forged("army", damage=1)) == [("forge_total", "damage", 3)]
    game.lord(Hire(creatures={"goblin": 1}))
    game.dice = ScriptedDice(then=20)
    rolls = [it for it in game.battle(paladin=1).log if it.kind == "damage_roll"]
    assert {it.who for it in rolls if it.damage == 8} == {"c1", "c3"}


def test_a_side_effect_is_a_step_and_each_broken_limit_is_named():
    game = ProjectDriver()
    assert breaches(game, "saw_edges") == breaches(game, "goblin_flinger") == []
    assert breaches(game, forged(damage=1, hit=1)) == [("forge_step", None, 2)]
    assert breaches(game, "star_iron_clubs") == [
        ("forge_step", None, 5),
        ("forge_total", "damage", 3),
        ("attacks", None, 2),
    ]
    with refused("breaks-limits"):
        game.master(Approve(number=4))
    assert status(game.master(Approve(number=4, override=True))) == "approved"


def test_a_lords_own_trait_takes_a_pick_and_no_order_and_is_nobody_elses():
    game = ProjectDriver()
    game.lord(Pick(seat="thief", picks=["hp", "hp"]), "thief")
    game.propose("delegation", "thief")
    with refused("no-free-pick"):
        game.propose("mouse_tide", "thief")
    game.master(Approve(number=1))
    thief = game.campaign.lords["thief"]
    assert (thief.picks, thief.strategy) == (("hp", "hp", "p1"), None)
    with refused("trait-of-another"):
        game.lord(Pick(seat="mage", picks=["p1"]), "mage")
    game.master(Retire(id="p1"))
    assert thief.picks == ("hp", "hp")


def ogres(cost=6, prefers=("fear", "gold", "power", "knowledge")):
    ogre = {
        "name": {"ru": {"one": "огр"}},
        "tier": 2,
        "hp": 14,
        "armor": 11,
        "cost": cost,
        "prefers": prefers,
    }
    return invention("enchant", species={"ogre": ogre})


def test_amending_a_species_rewrites_its_receipts_and_tells_the_new_version():
    game = ProjectDriver()
    id = game.adopt(ogres())
    game.lord(Hire(creatures={f"{id}.ogre": 2}))
    changed = only(
        game.master(Amend(id=id, effect=ogres(7, ("gold", "fear", "power", "knowledge")))), EffectChanged
    )
    assert (changed.change, changed.version, game.free) == ("amended", 2, (15, 15, 15, 1))


def test_retiring_a_species_refunds_it_and_clears_every_order_that_names_it():
    game = ProjectDriver(goblin=1)
    ogre = f"{game.adopt(ogres())}.ogre"
    game.lord(Hire(creatures={ogre: 2}))
    game.lord(SetTactics(briefings=[Briefing(orders=Orders(targets=[Aim(at="kind", kind=ogre)]))]))
    assert only(game.master(Retire(id="p1")), EffectChanged).gone == {ogre: 2}
    with refused("not-for-hire"):
        game.lord(Hire(creatures={ogre: 1}))
    for _ in range(game.rules.projects.retired_kept):
        game.master(Retire(id=game.adopt(tithe(0))))
    assert ogre not in game.rules.creatures
    assert game.battle(militia=1).outcome.rounds


def test_a_blessing_laid_at_home_is_borne_into_the_days_battle():
    blessed = {
        "name": {"ru": {"one": "благо"}},
        "clauses": [{"when": "always", "do": [{"modify": "hit", "add": 2}]}],
    }
    rite = {"when": "used", "to": {"among": "allies"}, "do": [{"apply": "blessed", "who": "chosen"}]}
    game = ProjectDriver(goblin=4)
    game.lord(Use(effect=game.adopt(invention("ritual", rite, statuses={"blessed": blessed}))), "cleric")
    for bonus in (2, 0):
        assert {
            it.bonus for it in game.battle(militia=1).log if it.kind == "hit_roll" and it.who[0] == "c"
        } == {bonus}


def test_a_lord_may_have_only_so_many_projects_waiting_and_a_campaign_so_many_in_all():
    game = ProjectDriver()
    for _ in range(3):
        game.propose(tithe())
        game.end_turn()
    with refused("too-many-plans", most=3):
        game.propose(tithe())
    numbers = game.content.projects.model_copy(update={"most_in_force": 3})
    game.content = game.content.model_copy(update={"projects": numbers})
    with refused("too-many-effects", most=3):
        game.propose("tactics")


def test_the_document_does_not_grow_with_age():
    game, sizes = ProjectDriver(goblin=2), []
    game.adopt("debauchery")
    for _ in range(40):
        game.master(Retire(id=game.adopt(tithe(0))))
        game.propose("blood_debt")
        game.master(Reject(number=game.campaign.projects.last_proposal))
        sizes.append(len(game.campaign.model_dump_json()))
    assert sizes[-1] - sizes[15] < 20


def test_a_reloaded_campaign_gets_the_very_same_rulebook():
    game = ProjectDriver()
    game.adopt("supermagnet")
    reloaded = Campaign.model_validate_json(game.campaign.model_dump_json())
    assert rules_of(reloaded, game.content) is game.rules is rules_of(reloaded, game.rules)
