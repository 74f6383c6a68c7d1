"""Stat blocks as masters write them, and the forms of their names."""

import random

import pytest

from bot.parsing import names
from bot.parsing.declension import declined
from bot.parsing.stat_blocks.species import read_species
from bot.parsing.text import words_in
from content.rulebook import bundled_rulebook
from engine.refusal import Refusal
from tests.bot.bestiary_samples import TEXT, as_csv

RULES = bundled_rulebook()
TOAD = "1 6 9 4 fear knowledge power gold club"


def read(text, rules=RULES):
    return read_species(text, rules, "ru", enemies=False)[0]


def stats(text):
    return {
        id: " ".join(map(str, [it.tier, it.hp, it.armor, it.cost, *it.prefers, it.weapon, *it.traits]))
        for id, it in read(text).pack.creatures.items()
    }


@pytest.mark.parametrize(
    "text",
    [
        "Жаба: 1 УС, 6 хитов, броня 9, 4 мотивации 💀🗞👑🪙, дубина",
        "ЖАБЫ (УС 1, ХП 6, КД 9)\nЦЕНА: 4 (СТРАХ > ЗНАНИЯ > ВЛАСТЬ)\nОРУЖИЕ — БУЛАВА",
        "**Жаба**\n\n• Уровень силы — 1\n\n• ❤️ 6 🛡 9\n\n• Мотивация: 💀🗞️👑🪙\n\n• Стоимость: 4"
        "\n\nВооружена дубиной",
        "Бестиарий\n\n1 уровень\n\nГоблин\n\n\nЖаба.\nЖивёт под старым мостом.\n"
        "хиты 6 броня 9 цена 4 💀🗞👑🪙 дубина",
        "Имя: Жаба\nУр. 1; здоровье 6; защита 9; 4 💀, 💀🗞👑🪙\nАтака: дубина, 1к6\nСпособности: нет",
        "| Кто | УС | Хиты | Броня | Мотивация | Оружие |\n|--|--|\n"
        "| Жаба | 1 | 6.0 | 9 | 4 💀🗞👑🪙 | дубина |",
        "Вид,Жаба\nУС,1\nХиты,6\nБроня,9\nМотивация,4 💀🗞👑🪙\nОружие,дубина",
    ],
)
def test_a_block_reads_the_same_however_it_is_laid_out(text):
    assert stats(text) == {"жаба": TOAD}


@pytest.mark.parametrize(
    ("text", "id", "ending"),
    [
        ("Гоблины — броня 13", "goblin", "1 5 13 3 gold power fear knowledge sword"),
        ("тролль: хиты 20, полёт", "forest_troll", "club regeneration eco_thinking flight"),
        ("Гоблин: полёт, лук", "goblin", "bow flight"),
        ("Тролль\nСвойства: страх, Неприязнь к нежити", "forest_troll", "club fear enmity:undead"),
        ("Гоблин: оружие метательное копьё", "goblin", "spear_shooting_piercing"),
        ("Волк: 1 УС, 6 хитов, броня 9, цена 4 💀🗞👑🪙, ржавая дубина", "волк", TOAD),
        ("Гоблин: хиты 6\nШкура: +1 к броне\nЛечит 2 хита", "goblin", None),
    ],
)
def test_a_known_species_changes_only_as_the_block_says(text, id, ending):
    assert list(stats(text)) == [id]
    assert stats(text)[id].endswith(ending) if ending else stats(text)[id].startswith("1 6 11 ")


def test_every_problem_of_every_block_is_found():
    draft = read(
        "Т-800: 9 УС, хиты 2d6, броня -3, цена 3 💀💀👑🪙\n\nЖаба: 6 хитов, цена 2 ????????, рогатина"
    )
    assert [[each.asks for each in entry.problems] for entry in draft.entries] == [
        ["name", "tier", "hp", "armor", "prefers", "weapon"],
        ["tier", "armor", "prefers", "reach"],
    ]
    assert draft.entries[1].problems[2].code == "lost-signs"
    assert not draft.pack.creatures


@pytest.mark.parametrize(
    "forms",
    [
        "лев, льва, львов, льва",
        "болотная ведьма, болотные ведьмы, болотных ведьм, болотную ведьму",
        "живой гриб, живых гриба, живых грибов, живого гриба",
        "гоблин-шаман, гоблина-шамана, гоблинов-шаманов, гоблина-шамана",
        "рыцарь смерти, рыцаря смерти, рыцарей смерти, рыцаря смерти",
        "бехолдер, бехолдера, бехолдеров, бехолдера",
        "леший, леших, леших, лешего",
        "нага, наги, наг, нагу",
        "дроу, дроу, дроу, дроу",
    ],
)
def test_an_own_name_is_declined(forms):
    noun = declined(forms.partition(",")[0])
    assert ", ".join([noun.one, noun.few, noun.many, noun.accusative]) == forms


def test_an_own_name_is_understood_in_every_form_and_takes_an_alias_over():
    rules = RULES.with_pack(read(f"{TEXT}\nВолк: 1 УС, 6 хитов, броня 9, цена 4 💀🗞👑🪙, клыки").pack)
    for said in ("каменному льву", "каменным львом", "каменные львы", "каменными львами", "о каменных львах"):
        assert names.creatures(rules).exactly(words_in(said.removeprefix("о "))) == ("каменный_лев",)
    assert names.creatures(rules).exactly(["волками"]) == ("волк",)


def test_mangled_blocks_are_refused_in_words_or_make_a_sound_rulebook():
    chance = random.Random(1)
    scraps = [
        *'():,;|.-\n"0 ',
        "\n\n",
        "⤷ name: ",
        "\n⤷ weapon: x\n",
        "оружие",
        "💀",
        "{}",
        "я" * 70,
        "99999999999",
    ]
    for _ in range(40):
        text = chance.choice([TEXT, as_csv()])
        for _ in range(chance.randint(1, 5)):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(scraps) + text[at + chance.choice([0, 1, 12]) :]
        try:
            draft = read(text)
        except Refusal:
            continue
        if not any(each.problems for each in draft.entries):
            assert RULES.with_pack(draft.pack).pack == draft.pack
