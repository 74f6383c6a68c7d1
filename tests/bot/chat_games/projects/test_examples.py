"""Fifteen proposals in players' own words, each entered through the chat alone and played to its outcome."""

from pathlib import Path

import pytest
import yaml

from bot.views.effects import keyword_form
from content.rulebook import bundled_rulebook
from content.texts import voice
from tests.bot.chat_games.projects.queries import CLOSE, capacity, entries, in_force, last_battle, raid

PROPOSALS = yaml.safe_load(Path(__file__).with_name("proposals.yaml").read_text(encoding="utf-8"))


def propose(table, id):
    """Returns the master's card. What is not read is completed in the keyword form."""
    card = table(PROPOSALS[id])
    if table.campaign.projects.plans[0].draft.unread:
        rules, author = bundled_rulebook(), PROPOSALS[id].partition(":")[0]
        text = keyword_form(voice("ru"), rules, rules.examples[id])
        table.watch(table.room.speak, author, f"/переписать 1\n{text}")
        card = table("Мастер (dm): заявка 1")
    assert "Не прочитал" not in card
    return card.to("Мастер")


@pytest.fixture
def adopt(lords, rig):
    def adopt(id, army=""):
        rig()
        lords("Мастер: /выдать 15 золота" + (f"\nВера: /нанять {army}" if army else ""))
        card = propose(lords, id)
        lords(f"Мастер: [Одобрить]\n{CLOSE}")
        assert in_force(lords) == [PROPOSALS[id].split(" ", 2)[2].partition(":")[0]]
        return card

    return adopt


def converted(table):
    table("Аня: /сражаться")
    raid(table, "ополченца")
    table("Аня: /тактика не тратить кубики")


def test_a_shield_wall_of_four_trades_aim_for_armour(lords, adopt):
    adopt("locked_shields", "4 гоблинов")
    lords("Аня: /строй 1: все гоблины")
    converted(lords)
    raid(lords, "4 рыцаря")
    assert entries(lords, "hit_roll", "c")[0].bonus == -1
    assert entries(lords, "hit_roll", "e")[0].armor == bundled_rulebook().creatures["goblin"].armor + 1


def test_a_pack_deals_one_more_to_whom_its_kin_have_hit(lords, adopt):
    adopt("wolf_law", "2 гоблинов")
    converted(lords)
    raid(lords, "паладина")
    assert [each.damage for each in entries(lords, "damage_roll", "c")[:2]] == [6, 7]


def test_a_blood_feud_is_warned_about_and_stops_at_the_cap(lords, adopt):
    assert "упрётся в потолок +2" in adopt("blood_debt", "8 гоблинов")
    converted(lords)
    raid(lords, "5 паладинов")
    assert max(each.bonus for each in entries(lords, "hit_roll", "c")) == 2


def test_the_black_moon_brings_a_free_zombie_on_a_6_for_three_turns(lords, adopt):
    adopt("moonless_vigil")
    assert "пополнение даром: 1 зомби" in lords(f"{CLOSE}\n{CLOSE}")
    assert (lords.army, lords.free) == ({"zombie": 1}, capacity(lords))
    assert "ушли: 1 зомби" in lords("\n".join([CLOSE] * 3))


@pytest.mark.parametrize(("redeemed", "power"), [(False, 12), (True, 15)])
def test_a_mortgaged_soul_gives_10_for_three_turns_and_then_takes_a_victim_or_3(
    lords, adopt, redeemed, power
):
    adopt("pawned_soul", "скелета")
    lords(f"Вера: /применить ипотеку души\n{CLOSE}")
    assert "не выйдет" in lords("Вера: /применить ипотеку души")
    assert capacity(lords)[1] == 25
    if redeemed:
        lords("Вера: /применить ипотеку выкуп скелета")
    lords(f"{CLOSE}\n{CLOSE}")
    assert (capacity(lords)[1], bool(lords.army)) == (power, not redeemed)


def test_a_rat_pyramid_is_warned_about_and_the_limits_stop_it(lords, adopt):
    assert "будет расти без конца" in adopt("rat_dividends", "4 крыс")
    for _ in range(8):
        answer = lords("Вера: /принести в жертву всех крыс")
        lords(CLOSE)
    assert (answer.text.count("⛔"), lords.army, capacity(lords)[3]) == (2, {"giant_rat": 30}, 30 + 150)


def test_saw_edges_make_the_living_bleed(lords, adopt):
    adopt("saw_edges", "2 гоблинов")
    assert "«Зазубренные тесаки» у нас" in raid(lords, "паладина")
    assert {each.amount for each in entries(lords, "harmed", "e") if each.effect == "p1"} == {1}


def test_a_goblin_catapult_takes_two_turns_to_build_and_shares_2d6_among_three(lords, adopt):
    adopt("goblin_flinger", "5 гоблинов")
    assert "сделано 1" in lords(CLOSE)
    raid(lords, "8 паладинов")
    assert [each.amount for each in entries(lords, "harmed", "e") if each.effect == "p1"][:3] == [4, 4, 4]


def test_adamant_clubs_have_each_broken_limit_named(lords):
    card = propose(lords, "star_iron_clubs")
    for limit in ("за один шаг не больше +1", "не больше +2 к урону", "Предел атак"):
        assert limit in card


def test_chain_lightning_weakens_with_each_leap(lords, adopt):
    adopt("leaping_spark")
    lords("Борис: /сражаться\nБорис: /применить цепную молнию")
    raid(lords, "4 тролля")
    assert [each.amount for each in entries(lords, "harmed", "e") if each.effect == "p1"][:4] == [6, 5, 4, 3]


def test_a_ratspider_is_sewn_of_two_and_bursts_into_two(lords, adopt):
    assert "приведёт в армию: 1 Крысопаук" in adopt("stitchling", "крысу и паука")
    if "giant_rat" in lords.army:
        lords("Борис: /применить крысопаук\nБорис: [Совершить]\nВера: [Разрешить]")
    assert (list(lords.army.values()), lords.free[2]) == ([1], 10)
    raid(lords, "паладина")
    assert [each.hp for each in last_battle(lords).log if each.kind == "summoned"] == [1, 1]


def test_oil_is_stored_up_to_three_barrels_and_spoils_the_enemys_aim(lords, adopt):
    adopt("slick_floor", "гоблина")
    assert "на складе: 3" in lords("\n".join([CLOSE] * 4) + "\nГена: /эффекты")
    raid(lords, "паладина")
    assert entries(lords, "hit_roll", "e")[0].bonus == -1


def test_a_riddling_door_is_a_note_to_the_master_before_each_battle(lords):
    lords(f"{PROPOSALS['talking_door']}\nМастер: [Одобрить]\n{CLOSE}")
    for _ in range(2):
        assert "Одну загадку дважды загадывать нельзя" in lords("Мастер: /набег ополченца").to("Мастер")
        lords(CLOSE)


def test_a_lord_passes_a_hit_to_a_minion_and_its_death_brings_fear_for_a_turn(lords, adopt):
    adopt("delegation", "гоблина")
    lords("Гена: /сражаться\nГена: /тактика я: по одному")
    assert "«Незаменимых нет»: +1 💀 до конца хода 3" in raid(lords, "2 рыцаря")
    lords(CLOSE)
    assert capacity(lords)[0] == 15


def test_a_swarm_of_mice_takes_2_at_most_and_bites_three(lords, adopt):
    adopt("mouse_tide")
    lords("Гена: /сражаться\nГена: /применить тысячу мышей")
    raid(lords, "3 ополченца")
    assert {each.amount for each in entries(lords, "harmed", "thief")} == {2}
    assert [(each.who, each.amount) for each in entries(lords, "harmed", "e")[:3]] == [
        ("e1", 1),
        ("e2", 1),
        ("e3", 1),
    ]


def test_the_chronicle_has_the_authors_words_and_the_rites(lords, adopt):
    adopt("pawned_soul")
    page = lords("Вера: /применить ипотеку\nВера: /хроника")[0].message.file.text
    assert ("вторую ипотеку до погашения" in page, "+10 👑" in page) == (True, True)
