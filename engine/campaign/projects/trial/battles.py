"""The battles of a proposal's trial: against an even enemy, and against the season's final assault."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.battle.forecast import Chance
from engine.campaign.projects.forecast import sample_force
from engine.campaign.projects.trial.sparring import Score, Sparring, compare, resized, size_of, strength_of
from engine.campaign.state import Band, Force

_EVEN = 0.25
"""How far from a half the army's chance may be."""
_NEARLY_EVEN = 0.17
"""The same, to choose an enemy by a few runs."""
_CROWD = 12
_LOPSIDED = 0.9
_HOPELESS = 0.05
_OUT_OF_REACH = 1.8
"""An enemy so many times the army's match is not worth fighting."""
_ROUT, _ROUT_MORE = 4, 40
"""An army that holds against so many times its match, and so many more, is taken to hold against anyone."""


@dataclass(frozen=True)
class EvenBattle:
    """The army without the project and with it, against an enemy that is its match."""

    enemy: Force
    without: Score
    with_it: Score
    might: float | None
    """Where the chance is too near certainty to tell much: how many times more enemies it now matches."""
    wins_outright: bool

    @property
    def is_even(self) -> bool:
        return abs(self.without.holds.share - 0.5) <= _EVEN

    @property
    def changes_nothing(self) -> bool:
        return self.without.bouts == self.with_it.bouts


@dataclass(frozen=True)
class SeasonOutlook:
    """What a stack of bonuses does to the season."""

    now: float
    then: float
    """How many times more enemies the army matches than with none: with those in force, and with one more."""
    finale: tuple[Chance, ...]
    """Against the final assault, with none, with those, and with one more. Empty if hopeless or endless."""


@dataclass(frozen=True)
class Armies:
    """The armies of a trial, which differ only in their effects and in what those have brought."""

    without: Sparring
    with_it: Sparring
    unstacked: Sparring | None
    """Without the stack's bonuses either, if there are any."""
    raid: Sequence[Force]
    """Without its hidden part, so that a card can be shown to anyone."""

    def even_battle(self, assault: Force | None = None) -> EvenBattle:
        """It tries another sort of enemy if the rule has nothing to do against one."""
        tried = []
        for enemy in self._even_enemies(assault):
            without, with_it = compare([self.without, self.with_it], enemy)
            tried.append(battle := EvenBattle(enemy, without, with_it, None, wins_outright=False))
            if battle.is_even and not battle.changes_nothing:
                break
        best = min(tried, key=lambda it: (it.changes_nothing, abs(it.without.holds.share - 0.5)))
        if best.with_it.holds.share < _LOPSIDED or not best.with_it.differs_from(best.without):
            return best
        size = size_of(best.enemy)
        rout = min(_ROUT * size + _ROUT_MORE, self.with_it.rules.battle.largest_side)
        matched = self.with_it.match(best.enemy, 1.5 * size, rout)
        outright = matched > max(0.9 * rout, 2 * size)
        return EvenBattle(best.enemy, best.without, best.with_it, matched / size, outright)

    def season(self, battle: EvenBattle, assault: Force | None) -> SeasonOutlook | None:
        """Today's army stands for the one that will meet the assault. Mere luck is not told."""
        if self.unstacked is None:
            return None
        like = assault or battle.enemy
        none, now = (self._match(each, like) for each in (self.unstacked, self.without))
        then = now
        if battle.with_it.differs_from(battle.without):
            helps = battle.with_it.holds.share > battle.without.holds.share
            then = (max if helps else min)(now, self.with_it.match(like, now))
        finale: tuple[Chance, ...] = ()
        if assault and size_of(assault) < _OUT_OF_REACH * max(now, then):
            bare, before, after = compare([self.unstacked, self.without, self.with_it], assault)
            is_luck = after.holds.share < before.holds.share and not after.differs_from(before)
            finale = bare.holds, before.holds, (before if is_luck else after).holds
        has_hope = any(each.share >= _HOPELESS for each in finale)
        return SeasonOutlook(now / none, then / none, finale if has_hope else ())

    def _even_enemies(self, assault: Force | None) -> Iterator[Force]:
        """One of each sort that can be made even, or else the nearest. Against a few, each head counts."""
        gaps: dict[Force, float] = {}
        for like in self._sorts(assault):
            size = self._match(self.without, like)
            if size >= _CROWD:
                enemy = resized(like, round(size))
                gaps[enemy] = 0
            else:
                near = [resized(like, count) for count in range(max(1, int(size)), int(size) + 2)]
                gaps |= {each: abs(self.without.chance_against(each) - 0.5) for each in near}
                enemy = min(near, key=gaps.__getitem__)
            if gaps[enemy] <= _NEARLY_EVEN:
                yield enemy
        if min(gaps.values()) > _NEARLY_EVEN:
            yield min(gaps, key=gaps.__getitem__)

    def _sorts(self, assault: Force | None) -> Iterator[Force]:
        if self.raid:
            bands: dict[tuple[str, int], int] = {}
            for band in (band for wave in self.raid for band in wave.bands):
                bands[band.species, band.level] = bands.get((band.species, band.level), 0) + band.count
            merged = tuple(Band(species=key, level=level, count=n) for (key, level), n in bands.items())
            yield self.raid[0].model_copy(update={"bands": merged})
        rules = self.without.rules
        yield sample_force(rules)
        if assault:
            yield assault
        # A master's own enemies may be a surprise.
        known = {id: it for id, it in rules.content.creatures.items() if id not in rules.pack.creatures}
        if sturdy := [id for id, it in known.items() if it.role == "enemy" and it.tier == 2]:
            yield Force(bands=tuple(Band(species=id, count=1) for id in sturdy))
        yield sample_force(rules, 0)

    @staticmethod
    def _match(army: Sparring, like: Force) -> float:
        """The search starts from an enemy of the army's own cost."""
        ours = sum(army.rules.creatures[each.species].cost for each in army.army.combatants)
        return army.match(like, ours * size_of(like) / strength_of(army.rules, like))
