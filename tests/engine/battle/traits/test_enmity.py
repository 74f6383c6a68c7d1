from engine.campaign.army.needs import Feud, Member, feuds, scratch_field
from engine.dice import Dice
from tests.dice import ScriptedDice
from tests.engine.battle.arena import HIT, MISS, Arena, aim_at, dummy, rulebook_for, unit


def hater(*, dice="steady", tier=1, **details):
    """It has no dice of its own left."""
    return unit("a", "enmity:x", dice=dice, tier=tier, dice_spent=tier, **details)


def test_attacking_the_hated_gives_a_die_each_round():
    assert Arena([hater()], [dummy("x")]).play(MISS, HIT, 4).play(MISS, HIT, 4)["x"].hp == 12


def test_attacking_anyone_else_gives_none():
    assert Arena([hater(targets=aim_at("y"))], [dummy("x"), dummy("y")]).play(MISS).purchases("a") == []


def test_the_die_may_buy_an_attack_and_there_is_one_a_round():
    arena = Arena([hater(tier=3, dice="burn")], [dummy("x")]).play(HIT, 4, MISS)
    assert arena.purchases("a") == ["attack"]


def test_an_unused_die_is_lost():
    arena = Arena([hater()], [dummy("x", hp=6), dummy("y")]).play(HIT, 6).play(MISS)
    assert (arena["a"].dice, arena.purchases("a")) == (0, [])


def test_it_is_spent_before_the_days_own_dice():
    assert Arena([unit("a", "enmity:x", dice="steady")], [dummy("x")]).play(MISS, MISS)["a"].dice == 1


def test_the_hated_may_be_a_whole_group():
    arena = Arena([unit("a", "enmity:demon,undead", dice="thrifty")], [dummy("x", "undead")])
    assert arena.play(MISS, HIT, 4)["x"].hp == 16


BOOK = rulebook_for(
    [
        unit("cat", "enmity:mouse"),
        unit("owl", "enmity:mouse"),
        unit("mouse"),
        unit("loner", "enmity:loner"),
        unit("rebel", "enmity:undead"),
    ]
)


def roster(*species):
    return [Member(id=f"{each}{n}", species=each) for n, each in enumerate(species, start=1)]


def night_victims(members, dice):
    field = scratch_field(BOOK, members, dice)
    field.announce("turn_end")
    return [(entry.who, entry.by, entry.effect) for entry in field.log if entry.kind == "fell"]


def victims(members):
    return [victim for victim, _, _ in night_victims(members, ScriptedDice())]


def test_one_of_the_hated_is_killed_at_the_end_of_a_turn():
    assert night_victims(roster("cat", "mouse", "mouse"), ScriptedDice()) == [("mouse2", "cat1", "enmity")]


def test_there_is_one_victim_for_each_hating_species():
    assert len(victims(roster("cat", "cat", "cat", "mouse", "mouse", "mouse"))) == 1
    assert victims(roster("cat", "owl", "mouse", "mouse", "mouse")) == ["mouse3", "mouse4"]


def test_nobody_is_killed_twice():
    assert victims(roster("cat", "owl", "mouse")) == ["mouse3"]


def test_the_victim_is_drawn_at_random():
    members = roster("cat", "mouse", "mouse", "goblin")
    assert {night_victims(members, Dice(seed))[0][0] for seed in range(20)} == {"mouse2", "mouse3"}


def test_a_lord_is_never_the_victim():
    members = [*roster("rebel"), Member(id="lich", species="lord", traits=["undead"])]
    assert (victims(members), feuds(BOOK, members)) == ([], ())


def test_a_lords_enmity_kills_too():
    members = [Member(id="boss", species="lord", traits=["enmity:mouse"]), *roster("mouse")]
    assert victims(members) == ["mouse1"]
    assert feuds(BOOK, members) == (Feud(hater="lord", hated="mouse", effect="enmity", lord="boss"),)


def test_one_who_hates_its_own_kind_does_not_kill_itself():
    assert (victims(roster("loner")), feuds(BOOK, roster("loner"))) == ([], ())
    assert victims(roster("loner", "loner")) == ["loner2"]


def test_an_undead_victim_does_not_rise_out_of_battle():
    assert victims(roster("cat", "mouse", "rebel", "zombie")) == ["mouse2", "zombie4"]


def test_a_feud_is_known_beforehand_for_a_warning_at_hiring():
    assert feuds(BOOK, roster("cat", "cat", "goblin")) == ()
    assert feuds(BOOK, roster("cat", "cat", "mouse", "mouse")) == (
        Feud(hater="cat", hated="mouse", effect="enmity"),
    )
