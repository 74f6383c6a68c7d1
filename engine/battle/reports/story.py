"""Builds a battle's story, its short account, from the log."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise
from typing import Literal

from engine.battle import log as entries
from engine.battle.log import Entry
from engine.battle.outcome import BattleSnapshot, Outcome, Record
from engine.battle.reports import wording
from engine.battle.reports.credits import WORTH, Deeds, in_totals
from engine.battle.reports.highlights import by_round, notable_strokes
from engine.battle.reports.story_data import (
    MOST_CREDITS,
    MOST_LORDS,
    MOST_NAMED,
    MOST_NAMED_FALLS,
    MOST_SPECIES,
    Crowd,
    Disorder,
    Pause,
    Setting,
    Showing,
    Story,
    StoryPart,
    Stroke,
    Toll,
    TurningPoint,
    Wording,
    figures,
)
from engine.battle.setup.muster import SIDES, Side
from engine.rulebook import Rulebook

_CLEARLY_BEHIND = 0.4
_CLEARLY_AHEAD = 0.6
"""Shares of both sides' strength. Between the two, a battle is an even one."""


def story(
    rulebook: Rulebook,
    outcome: Outcome,
    log: Sequence[Entry],
    named: Collection[str] = (),
    setting: Setting | None = None,
    heard: Sequence[Wording] = (),
) -> Story:
    """Builds the short account of a finished battle.

    `log` is the whole battle's, across any pauses. The `named` are the ids of those with names.

    It is told in other lines than those that have been `heard`, while there are any that fit.
    """
    reading = _Reading(rulebook, outcome.records, log, named)
    falls = [stroke for stroke in reading.strokes if stroke.result != "wounded"]
    ended_on_a_fall = any((it.kind, then.kind) == ("fell", "ended") for it, then in pairwise(log))
    lost = Counter(it.side for it in outcome.records if it.fate in ("dead", "captured") and not it.summoned)
    told = Story(
        **dict(reading.story_part()),
        winner=outcome.winner,
        rounds=outcome.rounds,
        attacks=outcome.attacks,
        out_of_time=any(isinstance(entry, entries.Ended) and entry.out_of_time for entry in log),
        sides=reading.crowds(post.id for post in outcome.opening),
        first_blood=next((it for it in reading.strokes[:1] if it.damage or it.result == "dead"), None),
        turning_point=_turning_point(reading, outcome, lost),
        last_stroke=falls[-1] if ended_on_a_fall else None,
        best=reading.best(["dungeon"] if outcome.winner == "dungeon" else SIDES),
        named_falls=reading.named_falls(),
        lost={side: lost[side] for side in SIDES},
        setting=setting,
    )
    return told.model_copy(update={"wordings": wording.choose(told, heard)})


def pause(rulebook: Rulebook, snapshot: BattleSnapshot, log: Sequence[Entry]) -> Pause:
    """Builds the account of a paused battle. `log` is what has been fought since the last pause."""
    reading = _Reading(rulebook, snapshot.fighters, log, snapshot.muster.names())
    rounds = (entry.round for entry in log if isinstance(entry, entries.RoundBegan))
    return Pause(
        **dict(reading.story_part()),
        first_round=next(rounds, snapshot.round),
        last_round=snapshot.round,
        alarms=snapshot.alarms[: MOST_LORDS + 2],
        standing=reading.crowds(each.id for each in snapshot.fighters if each.fate == "standing"),
    )


def own_rolls(log: Sequence[Entry], who: str) -> tuple[Entry, ...]:
    """One fighter's rolls, dice and what they did to others, under the rounds in which there were any."""
    own: list[Entry] = []
    heading: list[Entry] = []
    for entry in log:
        if isinstance(entry, entries.RoundBegan):
            heading = [entry]
        elif getattr(entry, "by", getattr(entry, "who", None)) == who:
            own += [*heading, entry]
            heading = []
    return tuple(own)


class _Reading:
    """A stretch of a log, beside the state in which it left each fighter."""

    def __init__(
        self, rulebook: Rulebook, records: Sequence[Record], log: Sequence[Entry], named: Collection[str]
    ) -> None:
        self.rulebook, self.log = rulebook, log
        self.records = {record.id: record for record in records}
        self.figures = figures(records)
        roles = {id: rulebook.creatures[it.species].role for id, it in self.records.items()}
        self.lords = [id for id in self.figures if roles.get(id) == "lord"]
        self.named = [id for id in named if id not in self.lords]
        self.strokes = notable_strokes(log, self.figures)
        self.risen = {entry.who for entry in log if entry.kind == "rose"}
        self.bled = {entry.who for entry in log if entry.kind == "harmed" and entry.amount}
        self.healed: Counter[str] = Counter()
        for entry in in_totals(log):
            if isinstance(entry, entries.Healed) and entry.by != entry.who:
                self.healed[entry.by] += entry.amount
            elif isinstance(entry, entries.Abridged):
                self.healed.update(entry.healed)

    def story_part(self) -> StoryPart:
        log = self.log
        gone = {
            it.who: self.records[it.who].fate for it in log if isinstance(it, entries.Fell | entries.Fled)
        }
        turncoats = {it.who: None for it in log if isinstance(it, entries.Fled) and it.turned}
        turned = self.crowds(turncoats)
        dead, captured, fled = (
            self.crowds(id for id in gone if gone[id] == fate and id not in turncoats)
            for fate in ("dead", "captured", "fled")
        )
        rose = self.crowds(entry.who for entry in log if isinstance(entry, entries.Rose))
        levels: Counter[Side] = Counter()
        for entry in log:
            if isinstance(entry, entries.Rose) and self.records[entry.who].hp:
                levels[self.records[entry.who].side] += entry.levels_lost
        failed = [it for it in log if isinstance(it, entries.DisciplineRoll) and it.result != "obeys"]
        confused = {roll.who for roll in failed if roll.result == "confused"}
        stopped = dict.fromkeys(entry.effect for entry in log if isinstance(entry, entries.ChainStopped))
        return StoryPart(
            tolls={
                side: Toll(
                    dead=dead[side],
                    captured=captured[side],
                    fled=fled[side],
                    rose=rose[side],
                    turned=turned[side] if turned[side].size else None,
                    levels_lost=levels[side],
                )
                for side in SIDES
            },
            lords=tuple(map(self._showing, self.lords[:MOST_LORDS])),
            credits=Deeds(self.rulebook, self.figures, log).credits(),
            disorder=Disorder(who=self.crowd(it.who for it in failed), confused=len(confused))
            if failed
            else None,
            stopped_chains=tuple(stopped)[:MOST_CREDITS],
        )

    def crowd(self, ids: Iterable[str]) -> Crowd:
        everyone = dict.fromkeys(ids)
        lords = [id for id in self.lords if id in everyone][:MOST_LORDS]
        named = [id for id in self.named if id in everyone][:MOST_NAMED]
        apart = {*lords, *named}
        counts = Counter(self.figures[id].species for id in everyone if id not in apart)
        species = dict(counts.most_common(MOST_SPECIES))
        return Crowd(
            lords=tuple(self.figures[id] for id in lords),
            named=tuple(self.figures[id] for id in named),
            species=species,
            others=counts.total() - sum(species.values()),
        )

    def crowds(self, ids: Iterable[str]) -> dict[Side, Crowd]:
        everyone = list(ids)
        return {side: self.crowd(id for id in everyone if self.figures[id].side == side) for side in SIDES}

    def best(self, sides: Sequence[Side]) -> Showing | None:
        def merit(record: Record) -> int:
            return record.damage + record.kills * WORTH["kills"] + self.healed[record.id]

        rivals = (each for each in self.records.values() if each.side in sides and each.id not in self.lords)
        best = max(rivals, key=merit, default=None)
        return self._showing(best.id) if best and merit(best) else None

    def named_falls(self) -> tuple[Stroke, ...]:
        falls = (fall for id in self.named if (fall := self._felled(id)))
        return tuple(sorted(falls, key=lambda it: it.victim.side != "enemy")[:MOST_NAMED_FALLS])

    def _felled(self, id: str) -> Stroke | None:
        """The stroke from which it did not get up."""
        falls = (it for it in reversed(self.strokes) if it.victim.id == id and it.result != "wounded")
        return None if self.records[id].hp else next(falls, None)

    def _showing(self, id: str) -> Showing:
        record = self.records[id]
        return Showing(
            **record.model_dump(include={"fate", "hp", "max_hp", "rank", "dice", "kills", "damage"}),
            rose=record.rose or id in self.risen,
            bled=id in self.bled and id in self.lords,
            who=self.figures[id],
            healed=self.healed[id],
            felled=self._felled(id),
        )


def _turning_point(reading: _Reading, outcome: Outcome, lost: Counter[Side]) -> TurningPoint | None:
    if outcome.winner == "draw" or outcome.rounds < 2:
        return None
    shares = _winners_shares(reading, outcome)
    behind = [round for round, share in enumerate(shares[:-1]) if share < _CLEARLY_AHEAD]
    kind: Literal["comeback", "tipped", "foregone"]
    if behind:
        round = behind[-1] + 1
        # One who only looked the weaker, and was level once the fighting began, has not come back.
        kind = "comeback" if min(shares[1:round] or shares[:1]) < _CLEARLY_BEHIND else "tipped"
    elif wording.is_ruined(lost[outcome.winner], sum(it.side == outcome.winner for it in outcome.opening)):
        return None  # ahead all along, but nobody would call it a foregone thing
    else:
        kind, round = "foregone", max(range(1, len(shares)), key=lambda it: shares[it] - shares[it - 1])
    that_round = [entry for when, entry in by_round(reading.log) if when == round]
    risen = {entry.who for entry in that_round if isinstance(entry, entries.Rose)}
    gone = [
        it.who for it in that_round if isinstance(it, entries.Fell | entries.Fled) and it.who not in risen
    ]
    falls = [
        it for it in reading.strokes if it.round == round and it.victim.id in gone and it.result != "wounded"
    ]
    stroke = max(
        (it for it in falls if it.victim.side != outcome.winner),
        key=lambda it: (it.victim.id in reading.named, reading.records[it.victim.id].max_hp),
        default=None,
    )
    return TurningPoint(kind=kind, round=round, gone=reading.crowds(gone), stroke=stroke)


def _winners_shares(reading: _Reading, outcome: Outcome) -> list[float]:
    """The winner's share of all strength, at the opening and after each round.

    A side's strength is how long it can last times how hard it hits: its HP times the sum of its tiers.
    """
    hp = {post.id: post.hp for post in outcome.opening}

    def share() -> float:
        lasting, hitting = [0, 0], [0, 0]
        for post in outcome.opening:
            if hp[post.id]:
                lasting[post.side == outcome.winner] += hp[post.id]
                hitting[post.side == outcome.winner] += reading.rulebook.creatures[post.species].tier
        loser, winner = lasting[0] * hitting[0], lasting[1] * hitting[1]
        return winner / ((winner + loser) or 1)

    shares = []
    for entry in reading.log:
        match entry:
            case entries.RoundBegan():
                shares.append(share())
            case entries.Abridged(strengths=strengths) if strengths:
                winner = sum(strength for side, strength in strengths.items() if side == outcome.winner)
                shares[-1] = winner / (sum(strengths.values()) or 1)
            case entries.Harmed() | entries.Healed() | entries.Rose():
                hp[entry.who] = entry.hp
            case entries.Fell() | entries.Fled():
                hp[entry.who] = 0
    return [*shares, 1.0]
