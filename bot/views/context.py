"""The context that every view receives, and the small phrases that all views share."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import TypeVar
from zoneinfo import ZoneInfo

from bot.chat.message import LONGEST_LABEL, Button, Question, capital, shorten
from content.texts import Voice
from engine.campaign.army import pool
from engine.campaign.army.fates import namesakes
from engine.campaign.season_content import Text
from engine.campaign.state import Band, Campaign, Creature, Force, Prisoner, Strategy, Task, tally
from engine.campaign.war.secrecy import veiled
from engine.effects.effect import Effect, split_trait
from engine.motivation import CURRENCY_OF, Amounts, Currency, Seat
from engine.naming import Names, Noun
from engine.people import Player
from engine.rulebook import Rulebook

T = TypeVar("T")

SIGNS = {Currency.FEAR: "💀", Currency.POWER: "👑", Currency.KNOWLEDGE: "🗞", Currency.GOLD: "🪙"}

_UNITS = (("days", 86400), ("hours", 3600), ("minutes", 60), ("seconds", 1))
_HOURS_READ_BETTER = timedelta(hours=48)
_MOST_KINDS_IN_BRIEF = 2


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def plain(number: int) -> str:
    return str(number).replace("-", "−")


def in_language(say: Voice, versions: Mapping[str, T]) -> T:
    """What a player wrote has only the language that it was written in."""
    return versions.get(say.language) or next(iter(versions.values()))


def names_of(people: Iterable[Player]) -> str:
    return ", ".join(each.name for each in people)


@dataclass(frozen=True)
class ViewContext:
    """What a view renders from: the language, rules, campaign, time and reader, with helpers for text."""

    say: Voice
    rules: Rulebook
    campaign: Campaign
    """A blank one where the chat has none yet."""
    now: datetime
    reader: Player | None = None
    """Whose order this answers; None for what the whole table is told."""
    private: bool = False
    """Nobody but the reader will see it."""
    brief: bool = False
    """For what the whole group has to scroll past: a long list of creatures is only counted."""
    has_model: bool = False
    """The host has set one for the translator."""

    @property
    def seats(self) -> list[Seat]:
        return self.campaign.seats_of(self.reader.id) if self.reader else []

    @property
    def is_master(self) -> bool:
        return self.reader is not None and self.campaign.is_master(self.reader.id)

    @property
    def reader_id(self) -> int | None:
        return self.reader.id if self.reader else None

    def in_brief(self) -> "ViewContext":
        return replace(self, brief=True)

    def button(self, key: str, order: str, /, **arguments: str | int) -> Button:
        return self.labelled(self.say(f"button-{key}", **arguments), order)

    @staticmethod
    @lru_cache(maxsize=1024)
    def labelled(label: str, order: str) -> Button:
        return Button(label=shorten(label, LONGEST_LABEL), order=order)

    def question(self, order: str, *, prose: bool = False) -> Question:
        """For the reader, whose answer takes the place of `{}` in the order."""
        assert self.reader
        return Question(person=self.reader.id, order=order, prose=prose)

    def quoted(self, text: str) -> str:
        return self.say("quoted", text=text)

    def noun(self, names: Names) -> Noun:
        return in_language(self.say, names)

    def text(self, text: Text) -> str:
        return in_language(self.say, text)

    def lords(self, players: Mapping[Seat, str]) -> str:
        if self.brief:
            lords = self.campaign.lords
            return ", ".join(
                f"{SIGNS[CURRENCY_OF[seat]]} {lords[seat].name or name}" for seat, name in players.items()
            )
        return ", ".join(f"{self.seat(seat)} ({name})" for seat, name in players.items())

    def counted(self, names: Names, count: int) -> str:
        noun = self.noun(names)
        if count > 1 and not noun.many:
            return f"{noun.one} ×{count}"
        form: str = getattr(noun, self.say("noun-form", count=count))
        return f"{count} {form or noun.many or noun.one}"

    def title(self, names: Names) -> str:
        return capital(self.noun(names).one)

    def _creature(self, key: str) -> Names:
        """An old summary may outlive an invented species."""
        known = self.rules.creatures.get(key)
        return known.name if known else {"": Noun(one=key.rpartition(".")[2])}

    def species(self, key: str) -> str:
        return self.noun(self._creature(key)).one

    def creatures(self, counts: Mapping[str, int], named: Mapping[str, str] | None = None) -> str:
        """`named` gives the species of some of those who are counted, by their names."""
        rest = Counter(counts) - Counter(named.values()) if named else counts
        listed = [self.counted(self._creature(key), count) for key, count in rest.items()]
        if self.brief and len(counts) > _MOST_KINDS_IN_BRIEF:
            listed = [self.say("creatures-counted", count=sum(rest.values()))] if rest else []
        listed += [f"{self.species(key)} {name}" for name, key in (named or {}).items()]
        return ", ".join(listed) or self.say("nobody")

    def company(self, creatures: Sequence[Creature | Prisoner]) -> str:
        return self.creatures(tally(creatures), namesakes(creatures))

    def band(self, band: Band) -> str:
        creatures = self.creatures(
            {band.species: band.count}, {band.name: band.species} if band.name else None
        )
        return creatures if band.level == 1 else self.say("at-level", creatures=creatures, level=band.level)

    def bands(self, bands: Iterable[Band]) -> str:
        """A level above the first that several share is said once."""
        by_level: dict[int, list[Band]] = {}
        for band in (bands := list(bands)):
            by_level.setdefault(band.level, []).append(band)
        if all(len(some) == 1 for level, some in by_level.items() if level > 1):
            return ", ".join(map(self.band, bands))
        return "; ".join(self._alike(some) for some in by_level.values())

    def _alike(self, bands: list[Band]) -> str:
        if len(bands) == 1 or bands[0].level == 1:
            return ", ".join(map(self.band, bands))
        listed = ", ".join(self.band(each.model_copy(update={"level": 1})) for each in bands)
        return self.say("all-at-level", creatures=listed, level=bands[0].level)

    def may_know(self, seat: Seat, order: Strategy | Task | None) -> bool:
        """A private order is named only in private, to its Lord or to the master."""
        return not (order and order.private) or (self.private and (seat in self.seats or self.is_master))

    def known_defenders(self) -> list[Seat]:
        lords = self.campaign.lords
        return [seat for seat in self.campaign.defenders() if self.may_know(seat, lords[seat].task)]

    def shown_rules(self) -> Rulebook:
        """The rules for anything that lists or describes species: unmet enemies are the master's secret."""
        return self.rules if self.is_master and self.private else veiled(self.rules, self.campaign)

    def known_raid(self) -> list[Force]:
        """Hidden bands are shown to the master alone, and only in private."""
        return [wave if self.is_master and self.private else wave.seen() for wave in self.campaign.raid]

    def _described(self, id: str) -> Effect | None:
        """In force or not: it may be gone, or still in the works."""
        plan = self.campaign.projects.plan(id)
        return self.rules.describing(id) or (plan.draft.effect if plan else None)

    def effect(self, key: str) -> str:
        """With its subject, if it has one."""
        id, subject = split_trait(key)
        name = self.noun(effect.name).one if (effect := self._described(id)) else id
        return f"{name} ({', '.join(map(self.kind, subject))})" if subject else name

    def label(self, effect: str, word: str) -> str:
        """What an effect calls one of its settings, cues or counters."""
        found = self._described(effect)
        if found and word in found.labels:
            return self.noun(found.labels[word]).one
        return self.setting(word)

    def setting(self, word: str) -> str:
        return self.say(f"setting-{word}") if self.say.has(f"setting-{word}") else word.replace("_", " ")

    def kind(self, key: str) -> str:
        """A species, or a group of them."""
        if key in self.rules.creatures:
            return self.species(key)
        return self.say(f"kind-{key}") if self.say.has(f"kind-{key}") else key

    def weapon(self, key: str) -> str:
        return self.noun(self.rules.weapons[key].name).one

    def seat(self, seat: Seat) -> str:
        """A Lord, by their name if they have one."""
        name = self.campaign.lords[seat].name
        return f"{SIGNS[CURRENCY_OF[seat]]} {name}" if name else self.throne(seat)

    def styled(self, seat: Seat) -> str:
        """A Lord, by class and name."""
        return f"{self.throne(seat)} {self.campaign.lords[seat].name}".rstrip()

    def throne(self, seat: Seat) -> str:
        """A seat, whoever holds it."""
        return f"{SIGNS[CURRENCY_OF[seat]]} {self.say(f'seat-{seat}')}"

    def currency(self, currency: Currency) -> str:
        return f"{SIGNS[currency]} {self.say(f'currency-{currency}')}"

    @staticmethod
    def amounts(amounts: Amounts) -> str:
        return " + ".join(f"{amount} {SIGNS[currency]}" for currency, amount in amounts.items()) or "0"

    @staticmethod
    def changes(amounts: Amounts) -> str:
        return ", ".join(f"{signed(amount)} {SIGNS[currency]}" for currency, amount in amounts.items())

    def free(self, balances: pool.Pool | None = None) -> str:
        balances = balances or pool.balances(self.campaign, self.rules.campaign)
        shown = " · ".join(f"{SIGNS[currency]} {plain(each.free)}" for currency, each in balances.items())
        return self.say("free-motivation", amounts=shown)

    def length(self, length: timedelta) -> str:
        """The two largest units: nobody needs the seconds of a two-day turn."""
        left = max(0, round(length.total_seconds()))
        parts: list[str] = []
        for unit, size in _UNITS[length <= _HOURS_READ_BETTER :]:
            count, left = divmod(left, size)
            if count or parts:
                parts.append(self.say(f"length-{unit}", count=count) if count else "")
        return " ".join(filter(None, parts[:2])) or self.say("length-seconds", count=0)

    def zone(self, at: datetime | None = None) -> str:
        if self.campaign.settings.zone == "Europe/Moscow":
            return self.say("zone-moscow")
        offset = (at or self.now).astimezone(ZoneInfo(self.campaign.settings.zone)).strftime("%z")
        hours = signed(int(offset[:3])) + ("" if offset[3:] == "00" else f":{offset[3:]}")
        return "UTC" if hours == "+0" else f"UTC{hours}"

    def day(self, day: date) -> str:
        year = "" if abs(day - self.now.date()) < timedelta(days=300) else f" {day.year}"
        return self.say("date", day=day.day, month=day.month) + year

    def moment(self, moment: datetime) -> str:
        local = moment.astimezone(ZoneInfo(self.campaign.settings.zone))
        soon = timedelta(0) < moment - self.now < timedelta(minutes=2)
        clock = local.strftime("%H:%M:%S" if soon else "%H:%M")
        return f"{self.day(local.date())}, {clock} {self.zone(moment)}"

    def pace(self) -> str:
        pace = self.campaign.settings.pace
        if isinstance(pace, time):
            return self.say("pace-daily", clock=f"{pace:%H:%M} {self.zone()}")
        return self.length(pace)

    def deadline(self, *, countdown: bool = True) -> str:
        """One line on where the turn's clock stands."""
        clock = self.campaign.clock
        if clock.dormant and self.campaign.state == "paused":
            return self.say("clock-dormant")
        if clock.deadline and clock.deadline < self.now:
            return self.say("clock-overdue", moment=self.moment(clock.deadline))
        if clock.deadline:
            key = "deadline-battle" if self.campaign.battle else "deadline"
            line = self.say(key, moment=self.moment(clock.deadline))
            left = self.length(clock.deadline - self.now)
            return f"{line} {self.say('deadline-left', left=left)}" if countdown else line
        return self.say(f"clock-{self.campaign.state}")
