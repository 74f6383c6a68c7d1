"""The steps for movement, damage, loyalty, dice and the field, each typed in the keyword form."""

import pytest

from bot.views.battle import BattleContext, report, rolls
from content.texts import voice
from engine.battle.battle import Battle
from engine.battle.outcome import BattleSnapshot
from engine.battle.reports.story import story
from engine.battle.setup.muster import CampaignFacts
from engine.effects.validation import read_effect, vet
from tests.bot.parsing.keyword_form.samples import RULES, refusal_of, told_off, typed
from tests.engine.battle.arena import HIT, MISS, Arena, dummy, lord, unit


def arena(text, ours, theirs, rolls=(), **settings):
    return Arena(ours, theirs, rolls, projects={"it": typed(text)}, **settings)


def named(unit):
    """With a name for the rolls, and for the rule to call it by."""
    nouns = {"ru": {"one": unit.combatant.id}}
    return unit._replace(species=type(unit.species)(**dict(unit.species) | {"name": nouns}))


def written(fight, language="ru"):
    ctx = BattleContext(voice(language), fight.rulebook)
    log = [entry for entry in fight.battle.log if getattr(entry, "effect", None) != "inert"]
    return "\n".join(line.text for line in rolls(ctx, fight.battle.snapshot().fighters, log))


def told(fight):
    """The story of the battle, once every further roll has been a high one."""
    fight.dice.then = 20
    fight.battle.fight()
    found = story(fight.rulebook, fight.battle.outcome(), fight.battle.log)
    return "\n".join(line.text for line in report(BattleContext(voice("ru"), fight.rulebook), found))


def resume(fight):
    saved = BattleSnapshot.model_validate_json(fight.battle.snapshot().model_dump_json())
    fight.battle = Battle.resume(fight.rulebook, saved, fight.dice)
    return fight


@pytest.mark.parametrize(
    ("step", "taken"),
    [
        ("урон ×1/2", 2),
        ("урон ×(1/2)", 2),
        ("урон пополам", 2),
        ("урон /2 с округлением вверх", 3),
        ("урон ×1/2 с округлением вверх", 3),
        ("damage x3/2", 7),
        ("урон ×2/3", 3),
    ],
)
def test_a_fraction_scales_the_damage_and_is_not_rounded_by_itself(step, taken):
    fight = arena(f"когда: получение урона; то: {step}", [named(dummy("a"))], [named(unit("x"))]).play(HIT, 5)
    assert fight["a"].wounds == taken
    assert "÷" in written(fight)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("когда: попадание; то: урон +1/2", "not-whole"),
        ("когда: попадание; то: урон ×0,5", "not-whole"),
        ("когда: попадание; то: урон ×(уровень × (1/2))", "not-whole"),
        ("когда: попадание; то: урон ×1/0", "divides-by-zero"),
        ("когда: после попадания; то: нанести цели 1-6 урона", "is-a-range"),
        ("when: instead of attack; to: random corpse; then: heal chosen by 3", "heals-the-dead"),
        ("when: round end; then: for all fallen allies (heal chosen by 3)", "heals-the-dead"),
        ("when: death; then: heal self by 3", "heals-the-dead"),
        ("when: kill; then: deal target 2 damage", "is-dead"),
        ("when: fleeing; then: give self 1 die", "is-gone"),
        ("when: action; to: random ally; then: revive chosen", "is-not-dead"),
        ("when: action; then: summon 0 skeletons", "comes-to-nothing"),
        ("when: action; to: random enemy; then: swap with chosen", "swaps-sides"),
        ("when: action; to: random enemy; then: drag chosen to rank 7", "no-such-rank"),
        ("when: action; to: random ally; then: sway chosen", "is-ours-already"),
        ("when: action; to: random enemy; then: chosen gets +1 HP for good", "is-not-ours"),
        ("when: before damage; then: share damage", "with-itself"),
    ],
)
def test_a_number_read_in_part_and_a_step_that_can_do_nothing_are_refused(text, cause):
    assert refusal_of(text).facts["cause"] == cause
    assert "flaw-" not in told_off(text) + told_off(text, "en")


def test_a_futile_step_that_is_already_stored_still_loads():
    clause = {"when": "action", "to": {"among": "corpses"}, "do": [{"heal": 3, "who": "chosen"}]}
    vet(RULES, read_effect({"name": {"ru": {"one": "Старое"}}, "clauses": [clause]}), stored=True)


def test_two_change_places_though_neither_could_step():
    text = "для: Маг; когда: ранение; кому: самый дальний союзник; то: поменяться местами"
    fight = arena(text, [lord("mage"), named(dummy("b", rank=2))], [named(unit("x"))]).play(MISS, HIT, 1)
    assert fight.ranks() == {"b": 1, "mage": 2}
    assert "b меняется местами: из 2-го эшелона в 1-й" in written(fight)
    assert "переставляет бойцов" in told(fight)


def test_an_enemy_is_dragged_to_the_front_and_the_move_is_answered():
    text = """когда: перед боем; кому: самый дальний враг; то: притянуть в 1-й эшелон
    когда: перемещение врага; то: атаковать цель"""
    fight = arena(text, [unit("a")], [dummy("x"), dummy("y", rank=2), dummy("z", rank=3)], [HIT, 4])
    assert (fight.ranks("enemy"), fight["z"].wounds) == ({"x": 1, "z": 1, "y": 2}, 4)


def test_moves_that_answer_moves_come_to_an_end():
    text = """для: обе стороны; когда: перемещение; то: шаг вперёд, шаг назад
    когда: перед боем; кому: все враги; то: оттолкнуть выбранного"""
    fight = arena(text, [dummy("a")], [dummy(id) for id in "wxyz"])
    assert 0 < len(fight.entries("moved")) < 30


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("оттолкнуть выбранного", "иначе эшелон стал бы больше того, что перед ним"),
        ("притянуть выбранного", "дальше эшелонов нет"),
        ("спешить выбранного", "и так на своих двоих"),
        ("выбранный убегает\nноситель: враги\nметки: без отступления", "отступать нельзя"),
        ("перетащить в эшелон 4\nноситель: враги\nметки: неподвижен", "не может двигаться"),
    ],
)
def test_the_rolls_say_why_a_move_was_not_made(text, why):
    fight = arena(f"когда: перед боем; кому: все враги; то: {text}", [named(dummy("a"))], [named(dummy("x"))])
    assert fight.ranks("enemy") == {"x": 1}
    assert why in written(fight)
    assert "roll-" not in written(fight, "en")


def test_the_steadfast_do_not_withdraw():
    theirs = [unit("x"), dummy("y", hp=1)]
    text = "носитель: враги\nметки: без отступления\n\nкогда: перед боем; кому: самый слабый враг; то: убить"
    fight = arena(text, [dummy("a")], theirs, enemy={"withdraws_at": 0.5}).play(MISS)
    assert (fight["x"].fate, fight.targets("x")) == ("standing", ["a"])


def test_a_rider_is_unseated_and_loses_what_its_mount_gave():
    theirs = [dummy("horse", "mount", size=2), dummy("x", rides="horse")]
    fight = arena("когда: начало раунда; кому: все враги где верхом; то: спешить", [dummy("a")], theirs)
    assert fight.statuses("x") == {"mount.mounted"}
    resume(fight.play())
    assert (fight["x"].rides, fight.statuses("x"), fight.battle.field.enemy.sizes[1]) == (None, set(), 3)


@pytest.mark.parametrize(("step", "wounds"), [("разделить урон", (3, 2)), ("переложить весь урон", (0, 5))])
def test_damage_is_shared_before_it_lands(step, wounds):
    text = (
        f"когда: получение урона; кому: союзник где не сам боец; то: {step}; лимит: 1 раз за раунд на сторону"
    )
    fight = arena(text, [named(dummy("a", hp=4)), named(dummy("b"))], [named(unit("x"))]).play(HIT, 5)
    assert (fight["a"].wounds, fight["b"].wounds) == wounds
    assert f"перекладывает {wounds[1]} урона (достаётся: b)" in written(fight)


def test_damage_that_everyone_passes_on_is_all_taken_once():
    text = "когда: перед уроном; кому: союзник где не сам боец; то: переложить весь урон"
    fight = arena(text, [dummy("a"), dummy("b")], [unit("x")]).play(HIT, 5)
    assert fight["a"].wounds + fight["b"].wounds == 5


def test_another_is_made_to_attack_its_foe_or_its_own():
    text = """когда: перед боем; кому: союзник; то: заставить атаковать
    когда: перед боем; кому: враг; то: заставить атаковать своих"""
    fight = arena(text, [named(unit("a"))], [named(dummy("x")), named(dummy("y"))], [HIT, 1, HIT, 2])
    assert (fight.targets("a"), fight.targets("x"), fight["y"].wounds) == (["x"], ["y"], 2)
    assert "вызывает 2 лишние атаки" in told(fight)


def test_the_fallen_is_revived_as_itself_but_only_three_times():
    fight = arena("когда: гибель; то: воскресить себя с 2 хитами", [dummy("a", hp=3, level=2)], [unit("x")])
    for _ in range(3):
        resume(fight.play(HIT, 6))
        assert (fight["a"].hp, fight["a"].level, fight["a"].rose) == (2, 2, False)
    fight.play(HIT, 6)
    assert (fight.battle.winner, len(fight.entries("hindered", why="past_reviving"))) == ("enemy", 1)


def test_an_enemy_who_is_won_over_keeps_its_wounds_and_fights_for_us():
    text = "когда: после попадания; то: переманить цель; лимит: 1 раз за бой на сторону"
    fight = arena(text, [named(unit("a"))], [named(unit("x")), named(dummy("y"))]).play(HIT, 4)
    assert (fight["summoned-1"].side, fight["summoned-1"].hp, fight["x"].fate) == ("dungeon", 16, "fled")
    assert fight.play(MISS, MISS).targets("summoned-1") == ["y"]
    assert "теперь за нас — x" in told(fight)


def test_initiative_puts_a_side_first_in_the_rounds_that_it_names():
    text = "для: враги; если: раунд = 1; то: ходит первым"
    fight = arena(text, [named(unit("a"))], [named(unit("x"))]).play(MISS, MISS).play(MISS, MISS)
    assert [roll.who for roll in fight.entries("hit_roll")] == ["x", "a", "a", "x"]
    assert "раньше прочих действует 1 боец" in written(fight)


def test_dice_are_passed_on_and_spent_as_an_effect_says():
    text = """для: Маг; когда: перед боем; кому: союзник где не Лорд
    то: передать 2 кубика, теперь жжёт кубики
    для: Маг; когда: вместо действия; то: пропустить действие"""
    fight = arena(text, [lord("mage", level=3), unit("b", dice_spent=1)], [dummy("x")])
    before = fight["b"].dice
    assert [entry.amount for entry in fight.entries("dice_passed")] == [2]
    assert resume(fight).play(MISS, MISS).purchases("b") == ["reroll"]
    assert fight["b"].dice == before - 1


def test_a_reserve_comes_when_it_is_due_or_when_the_line_breaks():
    text = """когда: перед боем; кому: самый здоровый союзник; то: ждёт в резерве
    когда: перед боем; кому: самый здоровый враг; то: опаздывает на 1 раунд"""
    fight = arena(text, [dummy("a", hp=1), dummy("b")], [unit("x", hp=5), dummy("y")])
    assert (fight["b"].rank, fight["y"].rank) == (4, 4)
    resume(fight).play(MISS)
    assert (fight["b"].rank, fight["y"].rank) == (4, 1)
    resume(fight).play(HIT, 1)
    assert (fight["b"].rank, fight.battle.over) == (1, False)


def test_a_narrow_field_lets_them_in_as_there_is_room():
    theirs = [dummy("x", hp=1), dummy("y"), dummy("z"), dummy("w")]
    fight = arena("когда: перед боем; то: ширина эшелона врага 2", [unit("a")], theirs)
    assert fight.ranks("enemy") == {"x": 1, "y": 1, "z": 4, "w": 4}
    assert resume(fight).play(HIT, 1).ranks("enemy") == {"y": 1, "z": 1, "w": 4}


def test_a_crew_loses_its_next_round_and_too_few_cannot_serve():
    text = "для: Маг; когда: действие; кому: враг; то: 3 урона; цена: расчёт 2"
    fight = arena(text, [lord("mage"), unit("a"), unit("b")], [dummy("x")]).play(MISS, MISS)
    assert resume(fight).play()["x"].wounds == 6
    assert arena(text, [lord("mage"), dummy("a")], [dummy("x")]).play(MISS)["x"].wounds == 0
    hands = [lord("mage"), dummy("a", wounds=1), dummy("b")]
    assert arena(f"{text} где ранен", hands, [dummy("x")]).play(MISS)["x"].wounds == 0
    assert arena(f"{text} где жив", hands, [dummy("x")]).play()["x"].wounds == 3


@pytest.mark.parametrize(("picks", "healed"), [({}, "b"), ({"it": "a"}, "a"), ({"it": "troll"}, "b")])
def test_a_pick_is_followed_and_with_none_the_worst_hurt_is_healed(picks, healed):
    text = "когда: перед боем; кому: союзник на выбор; то: лечить на 1"
    ours = [dummy("a", wounds=2), dummy("b", wounds=5)]
    fight = arena(text, ours, [dummy("x")], realm=CampaignFacts(picks=picks))
    assert [entry.who for entry in fight.entries("healed")] == [healed]


def test_a_thrown_thing_works_only_on_a_hit_and_its_mark_stops_healing_until_cleansed():
    text = """for: Mage; when: action; to: nearest enemy
    then: throw at chosen and on success apply rot to chosen
    for: enemies; when: round end; then: heal self by 1
    for: enemies; when: round end; if: round number = 3; then: cleanse self
    when: before battle; to: all enemies; then: deal chosen 9 damage
    status: rot, tags incurable"""
    fight = arena(text, [lord("mage")], [named(dummy("x"))])
    assert fight.play(MISS)["x"].wounds == 8
    assert fight.play(HIT)["x"].wounds == 8
    assert (fight.play(MISS).statuses("x"), fight["x"].wounds) == (set(), 8)


def test_the_picked_kind_is_struck_whole_and_a_slain_enemy_is_taken_alive():
    text = """when: before battle; to: all enemies of the picked kind; then: kill chosen
    when: round start; if: number of allies (Lord Mage) = 1; to: all enemies; then: banish chosen
    when: victory; to: nearest enemy who fought where dead; then: take alive chosen"""
    theirs = [named(dummy(id, species="x", tier=2)) for id in "xy"] + [named(dummy("z"))]
    fight = arena(text, [lord("mage")], theirs).play()
    assert [fight[id].fate for id in "xyz"] == ["captured", "dead", "fled"]
    assert told(fight)


def test_the_elusive_flee_unharmed_and_a_splash_spares_the_target():
    text = """tags: elusive
    when: after a hit; to: all enemies where chosen is not the same as target
    then: deal chosen 1 damage, self flees"""
    fight = arena(text, [unit("a")], [dummy("x"), dummy("y", rank=2)]).play(HIT, 3)
    assert (fight["x"].wounds, fight["y"].wounds, fight["a"].fate) == (3, 1, "fled")
