import random
import re
from collections import Counter
from pathlib import Path

import pytest
import yaml

from content.crawlbook import bundled_crawlbook
from content.rulebook import bundled_rulebook
from content.texts import LANGUAGES, voice
from content.user_files.pack_file import PackFile, looks_like_a_pack, sample
from content.user_files.yaml import Mistake
from engine.battle.forecast import forecast
from engine.battle.setup.muster import Army, Combatant, Muster
from engine.campaign.season_content import Mission, Reward
from engine.crawl.book import Crawlbook
from engine.dice import Dice
from engine.rulebook import Rulebook
from tests.engine.crawl.simulated_party import play

ROOT = Path(__file__).parents[2]
RULES, BOOK = bundled_rulebook(), bundled_crawlbook()
RUSSIAN = sample("ru")
KITCHEN = """\
dungeons:
  kitchen:
    guardian: old_soup
    borrows: [cellars]
    deck: {monster: 1, trap: 1}
    maps: ["### .E#"]
"""
ENGLISH = sample("en") + KITCHEN


def read(data, rules=RULES):
    pack, (expansion,) = PackFile(data.encode() if isinstance(data, str) else data).read(rules, [BOOK])
    return pack, expansion


def complaint(data, rules=RULES):
    """In English. It must have words in every language."""
    with pytest.raises(Mistake) as caught:
        read(data, rules)
    return {language: caught.value.told(voice(language), "pack") for language in LANGUAGES}["en"]


def test_the_manuals_example_is_the_sample_and_its_complaint_is_the_real_one():
    manual = (ROOT / "docs" / "packs.md").read_text(encoding="utf-8")
    example, dungeon = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    assert example == sample("en")
    assert "kitchen" in read(example + dungeon)[1].dungeons
    assert (
        f"pack.yaml{complaint(example.replace('regeneration', 'regenration')).removeprefix('pack')}" in manual
    )


def test_the_russian_sample_may_name_everything_in_russian():
    pack, expansion = read(RUSSIAN)
    ogre, canteen = pack.creatures["огр"], pack.missions["столовая"]
    assert (ogre.cost, ogre.weapon, ogre.traits) == (8, "половник", ("regeneration",))
    assert ogre.prefers == ("gold", "power", "fear", "knowledge")
    assert (ogre.name["ru"].many, ogre.name["ru"].about) == ("огров", "повар по призванию, любит гостей")
    assert (ogre.role, pack.creatures["инспектор"].role) == ("minion", "enemy")
    assert (canteen.seat, canteen.approaches[1].enemies) == ("cleric", {"инспектор": 4, "militia": 2})
    assert canteen.approaches[1].failure.reward.motivation == {"gold": -3}
    assert expansion.cards["суп"].loot.items == ("сковорода",)


def test_a_bundled_species_changes_only_where_the_pack_says():
    assert read(RUSSIAN)[0].creatures["goblin"] == RULES.creatures["goblin"].model_copy(update={"armor": 12})


def test_a_second_change_to_a_bundled_species_starts_from_the_bundled_one_again():
    goblin = read("creatures: {goblin: {hp: 9}}", RULES.with_pack(read(RUSSIAN)[0]))[0].creatures["goblin"]
    assert (goblin.hp, goblin.armor) == (9, 11)


@pytest.mark.parametrize("name", ["weapons", "enemies", "missions_cleric", "missions_mage"])
def test_what_is_copied_from_the_bundled_content_reads_the_same(name):
    pack, _ = read((ROOT / "content" / "core" / f"{name}.yaml").read_bytes())
    entries = [(getattr(RULES, section)[id], it) for section, some in pack for id, it in some.items()]
    assert len(entries) > 10
    assert [ours for ours, theirs in entries if ours != theirs] == []


def test_a_packs_dungeon_can_be_played():
    book = BOOK.extended(read(ENGLISH)[1])
    assert any(play(book, 2, seed, "kitchen").guardian_slain for seed in range(10))


@pytest.mark.parametrize(
    "saved",
    [
        RUSSIAN.encode("utf-8-sig"),
        RUSSIAN.replace("\n", "\r\n").encode("cp1251"),
        RUSSIAN.replace("\n", "\r\n").encode("utf-16"),
        re.sub(r"(?m)^(  )+", lambda it: "\t" * (len(it[0]) // 2), RUSSIAN).encode(),
        RUSSIAN.replace("  ", "\u00a0 ").encode(),
        re.sub(r"(?m)^ *[a-z_]+:|polearm|gear", lambda it: it[0].upper(), RUSSIAN).encode(),
        f"```yaml\n{RUSSIAN}```".encode(),
    ],
    ids=["byte order mark", "Windows-1251", "UTF-16", "tabs", "no-break spaces", "capitals", "fenced"],
)
def test_a_pack_reads_the_same_however_it_was_saved(saved):
    assert looks_like_a_pack(saved)
    assert read(saved) == read(RUSSIAN)


@pytest.mark.parametrize(
    ("right", "wrong", "blamed", "cause"),
    [
        ("weapons:", "wepons:", "", "unknown key “wepons”. Did you mean “weapons”?"),
        ("reach: polearm", "reach: far", "", "“far” does not fit here. Choose from: melee, polearm"),
        ("type: blunt", "type: soup", "", "unknown kind of damage “soup”"),
        ("    cost: 8\n", "", "  ogre:", "the key “cost” is missing"),
        ("hp: 20", "hp: 5000", "", "the most is 1,000"),
        ("fear, knowledge]", "fear, gold]", "", "all four motivations"),
        ("weapon: ladle", "weapon: ladel", "", "Did you mean “ladle”?"),
        ("  ogre:", "  ogre2:", "", "will not do as an entry's key"),
        ("  ogre:", "  one_eyed_ogre:", "", "misread the word “one”"),
        ("  ogre:", "  lord:", "", "cannot be replaced"),
        ("one: ogre,", "one: troll,", "  ogre:", "“troll” is already a name of forest_troll"),
        ("  inspector:", "  Ogre:", "", "is already on line 9"),
        ("one: ogre,", f"one: {'o' * 41},", "", "it has 41 characters, and the most is 40"),
        ("seat: cleric", "seat: bard", "", "Choose from: fighter, cleric, mage, thief"),
        ("seat: cleric", "after: orc_camps\n    seat: cleric", "after:", "Did you mean “orc_camp”?"),
        ("seat: cleric", "after: ogre_canteen\n    seat: cleric", "ogre_canteen:", "waits for itself"),
        ("seat: cleric", "seat: cleric\n    from_turn: 3\n    until_turn: 2", "ogre_canteen:", "never"),
        ("seat: cleric", "repeats: often\n    seat: cleric", "repeats:", "“often” does not fit"),
        ("check: 10", "check: 1", "", "the least is 2"),
        ("check: 10", "check: 10\n        strength: 0,5", "Praise the", "`strength` scales `enemies`"),
        ("check: 10", "strength: 0\n        check: 10", "strength:", "a number above 0, such as 0.8"),
        ("check: 10", "strength: 5,5\n        check: 10", "strength:", "the most is 5."),
        ("check: 10", "check: 5000", "", "the most is 40"),
        ("check: 10", "check: ten", "", "expected a whole number, but found “ten”"),
        ("militia: 2", "ополченец: 0", "", "the least is 1"),
        ("{power: 3}", "{власть: 5000}", "", "the most is 1,000"),
        ("defence: 1}", "luck: {strik: 1}}", "", "Did you mean “strike”?"),
        ("defence: 1}", "rerolls: [flee,\n    hide]}", "hide]", "“hide” does not fit"),
        ("gold: 5,", "gols: 5,", "", "unknown key “gols”. Did you mean “gold”?"),
        ("check: 10", "check: 10\n        enemies: {ogre: 1}", "Praise the", "not both"),
        ("        failure: The soup praised you back.\n", "", "Praise the", "needs a `failure`"),
        ("xp: 1, unlocks: ogre", "xp: 4, unlocks: ogre", "", "the most is 3"),
        ("xp: 1, unlocks: ogre", "xp: 1, unlocks: knight", "", "not among those who can be hired"),
        ("militia: 2", "militia:2", "", "needs a space after its colon"),
        ("militia: 2", "militia: 2, ополченец: 1", "", "“ополченец” is already on line"),
        ("militia: 2", "militia: 497", "ogre_canteen:", "501 fighters"),
        ("{inspector: 4, militia: 2}", "{}", "", "at least one item"),
        ("xp: 1, unlocks: ogre", "gear: merriment", "", "Choose from: frost_sorrow"),
        ("{power: 3}", "{glory: 3}", "", "“glory” does not fit"),
        ("kind: gear, ", "", "pot_lid:", "“kind” is missing. Choose from: gear, potion"),
        ("  old_soup:", "  fat_rat:", "", "cannot be replaced"),
        ("items: pot_lid", "items: spoon", "", "unknown item “spoon”"),
        ("dungeons: [cellars]", "dungeons: [attic]", "", "unknown dungeon “attic”"),
        ("guardian: old_soup", "guardian: cave_in", "", "no monster card “cave_in”"),
        ("\ndungeons:\n  kitchen:\n    guardian: old_soup",
         "\n  hall: {kind: corridor}\ndungeons:\n  kitchen:\n    guardian: hall",
         "hall:", "needs “hall” to have the kind `monster`"),
        ("borrows: [cellars]", "borrows: []", "kitchen:", "no corridor card"),
        ("### .E#", "### .E.", "kitchen:", "needs a map of 5 cells"),
        ("### .E#", "### .##", "", "exactly one entrance"),
        ("### .E#", "### .E# #..", "", "cannot be reached"),
        ("### .E#", "### .E?", "", "not with “?”"),
        ("### .E#", "########## .E#", "", "at most 9 cells"),
    ],
)  # fmt: skip
def test_a_mistake_is_told_with_its_line_and_its_cause(right, wrong, blamed, cause):
    """`blamed` is on the line to be named, if that is not the changed one."""
    text = ENGLISH.replace(right, wrong, 1)
    line = text.count("\n", 0, text.index(blamed) if blamed else ENGLISH.index(right)) + 1
    assert re.match(f"pack, line {line}: .*{re.escape(cause)}", complaint(text))


def test_all_the_mistakes_are_told_at_once_and_none_is_blamed_on_another():
    text, wrongs = ENGLISH, {
        "reach: polearm": "reach: far",
        "type: blunt": "type: soup",
        "hp: 20": "hp: 5000",
        "cost: 8": "kost: 8",
        "regeneration": "regenration",
        "seat: cleric": "seat: bard",
        "check: 10": "check: 1",
        "militia: 2": "milita: 2",
        "items: pot_lid": "items: spoon",
    }  # fmt: skip
    for right, wrong in wrongs.items():
        text = text.replace(right, wrong, 1)
    lines = sorted(text.count("\n", 0, text.index(wrong)) + 1 for wrong in wrongs.values())
    assert re.findall(r"(?m)^pack, line (\d+)", complaint(text)) == list(map(str, lines))
    flood = complaint(many("creatures", 150, "{hp: 0, armor: x}")).split("\n")
    assert (len(flood), "more mistakes" in flood[-1]) == (31, True)


def many(section, count, block):
    ids = ("".join("bcdfghjklm"[int(digit)] for digit in f"{number:04}") for number in range(count))
    return f"{section}:\n" + "".join(f"  {id}: {block}\n" for id in ids)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("creatures: [ogre]", "expected “key: value” pairs"),
        ("creatures: {}", "nothing in the pack"),
        ("#" * 600_000, "larger than 512 KB"),
        ("creatures: " + "[" * 50_000 + "]" * 50_000, "more than 40 levels"),
        ("a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(35)), "aliases"),
        (f"a: &a {'x' * 1000}\nb: [{'*a, ' * 500}]", "aliases"),
        ("creatures: !!python/object/apply:os.getcwd []", "tags are not supported"),
        (many("creatures", 201, "{hp: 1, armor: 1, cost: 1}"), "200 entries"),
        (f"creatures:\n  goblin: {{traits: [{'flight, ' * 31}]}}", "the most is 30"),
        (b"PK\x03\x04\x14\x00\x06", "plain text"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_empty_huge_or_explosive_file_is_refused(data, cause):
    assert cause in complaint(data)


def test_earlier_packs_count_towards_the_limit_but_may_be_sent_again():
    full = many("weapons", 200, "{reach: melee, damage_type: fire}")
    rules = RULES.with_pack(read(full)[0])
    assert len(read(full, rules)[0].weapons) == 200
    assert "200 entries" in complaint(ENGLISH, rules)


ODDITIES = [None, "", " ", 0, 1, -1, 2, 40, 999, 10**30, 0.5, True, "lord", "goblin", "enmity:ogre", "tool"]
ODDITIES += [
    "trap",
    "{x}",
    "ы" * 500,
    [],
    {},
    [[]],
    ["ogre"],
    {"ru": None},
    {"en": "x"},
    {"one": []},
    "\u202e",
]
KEYS = [*Mission.model_fields, *Reward.model_fields]
KEYS += [
    "name",
    "about",
    "kind",
    "role",
    "tags",
    "traits",
    "after",
    "strength",
    "item",
    "luck",
    "price",
    "tools",
]


def places(tree):
    for key in list(tree) if isinstance(tree, dict) else range(len(tree)):
        yield tree, key
        if isinstance(tree[key], dict | list):
            yield from places(tree[key])


def mutated(chance, tree):
    if chance.random() < 0.25:
        data = bytearray(chance.choice([RUSSIAN, ENGLISH]).encode())
        at = chance.randrange(len(data))
        data[at : at + chance.randint(0, 3)] = chance.choice(
            [b"", *(bytes([it]) for it in b":-[{&*#'\n\t \xff")]
        )
        return bytes(data)
    spots = list(places(tree))
    parent, key = chance.choice(spots)
    other, other_key = chance.choice(spots)
    value = chance.choice([chance.choice(ODDITIES)] * 3 + [other[other_key]])
    if chance.random() < 0.2:
        del parent[key]
    else:
        parent[chance.choice([key, key, chance.choice(KEYS)]) if isinstance(parent, dict) else key] = value
    return yaml.dump(tree, Dumper=yaml.CSafeDumper, allow_unicode=True).encode()


@pytest.mark.parametrize("seed", range(2))
def test_a_mangled_pack_is_refused_in_words_or_else_can_be_saved_and_played(seed):
    chance, outcomes = random.Random(seed), Counter()
    for _ in range(150):
        data = mutated(chance, yaml.load(ENGLISH, yaml.CSafeLoader))
        try:
            pack, expansion = read(data)
        except Mistake as mistake:
            assert all(mistake.told(voice(language), "pack") for language in LANGUAGES)  # noqa: PT017
            assert mistake.line or mistake.code == "encoding", data  # noqa: PT017
            outcomes["refused"] += 1
            continue
        outcomes["read"] += 1
        rules, book = RULES.with_pack(pack), BOOK.extended(expansion)
        assert Rulebook.model_validate_json(rules.model_dump_json()).pack == pack
        assert Crawlbook.model_validate_json(book.model_dump_json()) == book
        sides = [
            Army(combatants=[Combatant(id=side + id, species=id) for id in pack.creatures]) for side in "de"
        ]
        forecast(rules, Muster(dungeon=sides[0], enemy=sides[1]), 1, Dice(seed))
        for dungeon in expansion.dungeons:
            play(book, 1, seed, dungeon)
    assert min(outcomes["read"], outcomes["refused"]) > 15
