"""Reader for a pack: a master's own species, weapons, missions and crawl cards. See docs/packs.md."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache, partial
from importlib.resources import files
from typing import Any, get_args

from pydantic import ValidationError
from pydantic_core import PydanticCustomError

from content.crawlbook import bundled_crawlbook
from content.emoji import with_portrait_from_name
from content.rulebook import bundled_rulebook
from content.user_files import stat_blocks
from content.user_files.models import ModelReader, broken_rule, many
from content.user_files.stat_blocks import Block
from content.user_files.values import LONGEST_NAME, in_languages, member, portrait
from content.user_files.yaml import Mistakes, Node, as_id, load, read_all
from content.vocabulary import vocabulary
from engine.campaign.season_content import Approach, Ending, Mission, Reward
from engine.crawl.book import Crawlbook, Dungeon, Expansion
from engine.crawl.cards import Card, Loot, Monster
from engine.crawl.items import Item, Tool
from engine.crawl.layout import ENTRANCE, read_layout
from engine.motivation import Currency, Seat
from engine.naming import Named
from engine.rulebook import Pack, Rulebook
from engine.species import Weapon

OF_CAMPAIGN = ("weapons", "creatures", "enemies", "missions")
OF_CRAWL = {
    "items": get_args(get_args(Item)[0]),
    "cards": get_args(get_args(Card)[0]),
    "dungeons": (Dungeon,),
}
"""The models of each section's entries."""

MOST_ENTRIES = 200
"""In one section, with those of earlier packs."""
MOST_HP = 1000

Entries = dict[str, tuple[Node, Node]]
"""Each one's key and block, by its id."""

_SECTION = re.compile(rf"^\W*({'|'.join([*OF_CAMPAIGN, *OF_CRAWL])})\s*:".encode(), re.I | re.M)


def sample(language: str) -> str:
    return (files("content") / "samples" / f"pack.{language}.yaml").read_text(encoding="utf-8")


def looks_like_a_pack(data: bytes) -> bool:
    """Whether a file has one of a pack's sections, even if it is too broken to be read as text."""
    return bool(_SECTION.search(b"\n".join(line[:40] for line in data.replace(b"\0", b"").splitlines())))


class PackFile:
    """A parsed pack, ready to be read against the book that it is added to. Every step raises `Mistake`."""

    def __init__(self, data: bytes) -> None:
        root = load(data)
        sections = root.fields(optional=[*OF_CAMPAIGN, *OF_CRAWL])
        self._sections = {name: node for name, node in sections.items() if node.pairs()}
        if not self._sections:
            raise root.mistake("no-entries")
        self.for_campaign = not self._sections.keys().isdisjoint(OF_CAMPAIGN)
        self.for_crawl = not self._sections.keys().isdisjoint(OF_CRAWL)

    def read(self, rules: Rulebook | None, books: Iterable[Crawlbook]) -> tuple[Pack, list[Expansion]]:
        """What it adds to a campaign's rules and to each crawl's book, or else the mistakes in all of it."""
        mistakes, pack = Mistakes(), Pack()
        if rules:
            with mistakes.noted():
                pack = self.pack(rules)
        with mistakes.noted():
            expansions = read_all(self.expansion, books)
        mistakes.raise_any()
        return pack, expansions

    def pack(self, rules: Rulebook) -> Pack:
        mistakes = Mistakes()
        weapons = self._weapons(rules, mistakes)
        rules = rules.model_copy(update={"weapons": rules.weapons | weapons})
        entries = self._entries(("creatures", "enemies"), rules.creatures, rules.pack.creatures, mistakes)
        blocks = {id: self._stat_block(rules, id, *entry, mistakes) for id, entry in entries.items()}
        rules = stat_blocks.with_species(rules, blocks, MOST_HP, mistakes)
        _require_distinct_names(entries, rules.creatures, mistakes)
        missions = self._missions(rules, mistakes)
        mistakes.raise_any()
        return Pack(weapons=weapons, creatures={id: rules.creatures[id] for id in entries}, missions=missions)

    def expansion(self, book: Crawlbook) -> Expansion:
        mistakes = Mistakes()
        entries = {name: self._crawl_entries(name, book, mistakes) for name in OF_CRAWL}
        items, cards, dungeons = ({**getattr(book, name), **entries[name]} for name in OF_CRAWL)
        item, dungeon = _one_of("item", items), _one_of("dungeon", dungeons)
        tool = _one_of("tool", [id for id, each in items.items() if _may_be(each, Tool)])
        monster = _one_of("monster", [id for id, each in cards.items() if _may_be(each, Monster)])
        reader = ModelReader(
            items=many(item),
            one_of=many(item),
            tools=many(tool),
            serves_as=tool,
            guardian=monster,
            dungeons=many(dungeon),
            borrows=many(dungeon),
            maps=many(_floor_plan),
            portrait=portrait,
        )
        reader.readers.update(
            loot=partial(reader.model, Loot),
            rerolls=many(reader.scalar),
            luck=reader.counts(_word),
            deck=reader.counts(_word),
        )
        read = {name: _read(reader, entries[name], models, mistakes) for name, models in OF_CRAWL.items()}
        for name in ("items", "cards"):
            read[name] = {id: with_portrait_from_name(each) for id, each in read[name].items()}
        for name in ("items", "dungeons"):
            _require_distinct_names(entries[name], getattr(book, name) | read[name], mistakes)
        mistakes.raise_any()
        expansion = Expansion(**read)
        try:
            book.extended(expansion)
        except ValidationError as error:
            mistake = broken_rule(error, None)
            lines = {id: key.line for section in entries.values() for id, (key, _) in section.items()}
            mistake.line = lines.get(str(mistake.facts.get("found"))) or lines.get(
                str(mistake.facts["owner"])
            )
            raise mistake from None
        return expansion

    def _entries(
        self, sections: Collection[str], known: Mapping[str, Any], own: Collection[str], mistakes: Mistakes
    ) -> Entries:
        """The entries of these sections. A key that is the name of something known stands for its id."""
        named = {id: each for id, each in known.items() if not isinstance(each, Mission)}
        ids = {as_id(name): id for name, id in stat_blocks.by_name(named).items()} | {id: id for id in known}
        entries: Entries = {}
        count = len(own)
        for key, block in (
            pair for it in sections if it in self._sections for pair in self._sections[it].pairs()
        ):
            id = None
            with mistakes.noted():
                id = ids.get(as_id(key.as_key().text())) or _new_id(key, typed="missions" not in sections)
            # One with a wrong key is read all the same, and others may name it.
            if (id := id or as_id(key.quoted)) in entries:
                mistakes.add(key.mistake("duplicate-key", found=key.quoted, first=str(entries[id][0].line)))
                continue
            count += id not in own
            if count > MOST_ENTRIES:
                raise key.mistake("too-many-entries", limit=MOST_ENTRIES)
            entries[id] = key, block
        return entries

    def _crawl_entries(self, section: str, book: Crawlbook, mistakes: Mistakes) -> Entries:
        """Refuses a bundled key, whose entry is renewed whenever a party gathers: no change would last."""
        bundled = getattr(bundled_crawlbook(), section)
        own = {id: each for id, each in getattr(book, section).items() if id not in bundled}
        entries = self._entries([section], own, own, mistakes)
        for id, (key, _) in entries.items():
            if id in bundled:
                mistakes.add(key.mistake("id-taken", found=key.quoted))
        return entries

    def _weapons(self, rules: Rulebook, mistakes: Mistakes) -> dict[str, Weapon]:
        entries = self._entries(["weapons"], rules.weapons, rules.pack.weapons, mistakes)
        reader = ModelReader(
            damage_type=_one_of("damage", rules.battle.damage_types), tags=many(stat_blocks.tag)
        )
        weapons = _read(reader, entries, [Weapon], mistakes)
        _require_distinct_names(entries, rules.weapons | weapons, mistakes)
        # Bare hands stand in for one with mistakes, so that those who wield it are not blamed too.
        return dict.fromkeys(entries, rules.weapons[rules.battle.bare_hands]) | weapons

    def _stat_block(self, rules: Rulebook, id: str, key: Node, node: Node, mistakes: Mistakes) -> Block:
        """A bundled species keeps whatever the block does not mention."""
        if id == rules.campaign.lord_species:
            mistakes.add(key.mistake("id-taken", found=key.quoted))
        bundled = id in bundled_rulebook().creatures and id in rules.creatures
        unchanged = bundled_rulebook() if id in rules.pack.creatures else rules
        defaults = dict(unchanged.creatures[id]) if bundled else {}
        if "enemies" in self._sections and any(key is it for it, _ in self._sections["enemies"].pairs()):
            defaults["role"] = "enemy"
        required, fields = () if bundled else ("hp", "armor", "cost"), {}
        with mistakes.noted():
            fields = Node(node.value, key.line).fields(required, [*stat_blocks.KEYS, "role"], mistakes)
            if "role" in fields:
                defaults["role"] = fields["role"].choice("word", ("minion", "enemy"))
        return Block(key, fields, defaults)

    def _missions(self, rules: Rulebook, mistakes: Mistakes) -> dict[str, Mission]:
        entries = self._entries(["missions"], rules.missions, rules.pack.missions, mistakes)
        missions: dict[str, Mission] = _read(_mission_reader(rules, entries), entries, [Mission], mistakes)
        for id, mission in missions.items():
            key = entries[id][0]
            if _waits_for_itself(id, rules.missions | missions):
                mistakes.add(key.mistake("mission-circle", found=key.quoted))
            crowds = (sum((way.enemies or {}).values()) for way in mission.approaches if not way.strength)
            if (count := max(crowds, default=0)) > (limit := rules.battle.largest_side):
                mistakes.add(key.mistake("side-too-large", side="enemy", count=str(count), limit=limit))
        return missions


def _read(reader: ModelReader, entries: Entries, models: Iterable[Any], mistakes: Mistakes) -> dict[str, Any]:
    """The entries that have no mistakes."""
    read = {}
    for id, entry in entries.items():
        with mistakes.noted():
            read[id] = reader.entry(*entry, *models)
    return read


def _mission_reader(rules: Rulebook, new: Collection[str]) -> ModelReader:
    fighters = {id: each for id, each in rules.creatures.items() if each.role != "lord"}
    minions = {id: each for id, each in fighters.items() if each.role == "minion"}
    gear = {id: each for id, each in rules.stock.items() if each.item}
    fighter = _one_of("species", fighters, stat_blocks.by_name(fighters))
    title = partial(in_languages, longest=2 * LONGEST_NAME)
    reader = ModelReader(
        name=title,
        item=title,
        desecration=title,
        about=in_languages,
        text=in_languages,
        seat=partial(member, kind=Seat),
        after=_one_of("mission", [*rules.missions, *new]),
        unlocks=many(_one_of("minion", minions, stat_blocks.by_name(minions))),
        gear=_one_of("project", gear, stat_blocks.by_name(gear)),
    )
    reader.readers.update(
        approaches=many(partial(reader.model, Approach)),
        success=partial(reader.model, Ending),
        failure=partial(reader.model, Ending),
        reward=partial(reader.model, Reward),
        enemies=reader.counts(fighter),
        prisoners=reader.counts(fighter),
        motivation=reader.counts(partial(member, kind=Currency)),
    )
    return reader


def _word(node: Node) -> str:
    return as_id(node.text())


def _floor_plan(node: Node) -> str:
    drawing = node.text().upper().replace("Е", ENTRANCE)  # the Russian letter looks the same
    try:
        read_layout(drawing)
    except PydanticCustomError as error:
        raise node.mistake(error.type, **error.context or {}) from None
    return drawing


def _may_be(entry: object, kind: type) -> bool:
    """Whether an entry may be of a kind. The pack's own are still unread, and the book checks them later."""
    return isinstance(entry, kind | tuple)


def _one_of(what: str, ids: Collection[str], names: Mapping[str, str] | None = None) -> Callable[[Node], str]:
    spellings = {as_id(name): id for name, id in (names or {}).items()} | {id: id for id in ids}
    return lambda node: spellings.get(as_id(node.text())) or node.choice(what, ids, names)


@cache
def words_of_orders() -> frozenset[str]:
    words = vocabulary()
    groups = (
        words.groups[name] for name in ("all", "except", "some", "page", "and", "or", "negation", "level")
    )
    return frozenset(as_id(word) for group in (*groups, *words.numbers.values()) for word in group)


def _new_id(key: Node, *, typed: bool) -> str:
    """The id for a new key. Buttons put it into orders, where a digit or "all" would be read as a number."""
    id = as_id(key.text())
    letter = r"[^\W\d_]"
    if len(id) > 40 or not re.fullmatch(rf"{letter}+(_{letter}+)*" if typed else r"\w+", id):
        raise key.mistake("bad-id", found=key.quoted)
    if typed and (taken := words_of_orders().intersection(id.split("_"))):
        raise key.mistake("id-has-order-word", found=key.quoted, word=min(taken))
    return id


def _require_distinct_names(entries: Entries, things: Mapping[str, Named], mistakes: Mistakes) -> None:
    """Refuses a shared name, which would have the bot ask with two buttons that read the same."""
    owners: dict[str, str] = {}
    for id in sorted(things, key=entries.__contains__):
        nouns = things[id].name.values()
        for spelling in filter(None, (id, *(it for n in nouns for it in (n.one, n.few, n.many, *n.aliases)))):
            owner = owners.setdefault(as_id(spelling), id)
            if owner != id and id in entries:
                mistakes.add(entries[id][0].mistake("name-taken", found=spelling, owner=owner))
                break


def _waits_for_itself(id: str, missions: Mapping[str, Mission]) -> bool:
    before = missions[id].after
    for _ in missions:
        if before is None or before == id or before not in missions:
            break
        before = missions[before].after
    return before == id
