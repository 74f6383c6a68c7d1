"""Commands that name a Lord, a minion, a prisoner, an enemy or the dungeon, and the rules for a name."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from engine.campaign.army.dismissal import needs_consent
from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.state import Band, Campaign, Creature, Force, Prisoner
from engine.motivation import Seat
from engine.refusal import Refusal

LONGEST_NAME = 40
MOST_NAMED = 30
"""Among the minions and the prisoners, and in one wave."""
_SEPARATORS = ",;:@"
"""They part the items of an order, or call a person."""

Kind = Literal["lord", "minion", "prisoner", "enemy", "dungeon"]


class Bearer(NamedTuple):
    """Somebody who has a name."""

    name: str
    kind: Kind
    seat: Seat | None = None
    species: str | None = None
    id: int | None = None
    """A minion's or a prisoner's."""


def bearers(campaign: Campaign, *, secret: bool = False) -> Iterator[Bearer]:
    """Everyone who has a name. `secret` adds the enemies that only the master knows of."""
    for seat, lord in campaign.lords.items():
        if lord.name:
            yield Bearer(lord.name, "lord", seat=seat)
    for minion in campaign.army:
        if minion.name:
            yield Bearer(minion.name, "minion", species=minion.species, id=minion.id)
    for captive in campaign.prisoners:
        if captive.name:
            yield Bearer(captive.name, "prisoner", species=captive.species, id=captive.id)
    scenes = [each.enemy for each in campaign.ventures if each.enemy and (secret or not each.private)]
    for force in (*campaign.raid, *scenes):
        for band in force.bands:
            if band.name and (secret or not band.hidden):
                yield Bearer(band.name, "enemy", species=band.species)
    if campaign.name:
        yield Bearer(campaign.name, "dungeon")


def require_sound(name: str) -> None:
    """Refuses a name that an order or a report could not hold."""
    if len(name) > LONGEST_NAME:
        raise Refusal("name-too-long", most=LONGEST_NAME, length=len(name))
    if " /" in f" {name}" or not name.isprintable() or any(each in _SEPARATORS for each in name):
        raise Refusal("name-has-signs", name=name)
    if sum(map(str.isalpha, name)) < 2:
        raise Refusal("name-has-no-letters", name=name)


def require_distinct(names: Iterable[str], others: Iterable[str] = ()) -> None:
    """Refuses if one of the names is unsound, is given twice, or is among the others."""
    taken = set(map(_folded, others))
    for name in names:
        require_sound(name)
        if _folded(name) in taken:
            raise Refusal("name-taken", name=name)
        taken.add(_folded(name))


def require_champions(campaign: Campaign, waves: Iterable[Force]) -> None:
    """Checks the names in an enemy that is about to be announced."""
    named = [band for wave in waves for band in wave.bands if band.name]
    if len(named) > MOST_NAMED:
        raise Refusal("too-many-names", most=MOST_NAMED)
    if crowded := next((band for band in named if band.count > 1), None):
        raise Refusal("name-is-for-one", name=crowded.name)
    ours = (each.name for each in bearers(campaign) if each.kind != "enemy")
    require_distinct((band.name for band in named), ours)


def unless_taken(campaign: Campaign, name: str) -> str:
    """One who comes back from the dead finds the name free, or goes without."""
    is_taken = name and any(_folded(each.name) == _folded(name) for each in bearers(campaign, secret=True))
    return "" if is_taken else name


def _folded(name: str) -> str:
    return name.casefold().replace("ё", "е")


class NameGiven(Event):
    of: Kind
    seat: Seat | None = None
    species: str | None = None
    name: str
    """Empty if it was taken away."""
    before: str = ""
    secret: bool = False
    """Its bearer is an enemy that the Lords have not seen."""


class GiveName(Command):
    """A Lord gives, changes or takes away a name."""

    role = Role.LORD
    while_closing = True
    of: Kind
    name: str
    """An empty one takes it away."""
    seat: Seat | None = None
    species: str | None = None
    level: int | None = None
    called: str = ""
    """A creature's present name. Without it, the most seasoned nameless one of the species is meant."""

    def apply(self, ctx: CommandContext) -> None:
        campaign = ctx.campaign
        if self.of == "dungeon":
            before, campaign.name = self._checked(ctx, campaign.name), self.name
        elif self.of == "lord":
            assert self.seat
            lord = campaign.lords[self.seat] if self.role is Role.MASTER else ctx.own_lord(self.seat)
            before, lord.name = self._checked(ctx, lord.name), self.name
        elif self.of == "enemy":
            raise Refusal("name-is-masters")
        else:
            creature = self._creature(ctx)
            before, creature.name = self._checked(ctx, creature.name), self.name
        ctx.tell(NameGiven(of=self.of, seat=self.seat, species=self.species, name=self.name, before=before))

    def _checked(self, ctx: CommandContext, before: str) -> str:
        if self.name == before:
            raise Refusal("name-unchanged", name=before) if before else Refusal("nameless")
        if self.name:
            everyone = bearers(ctx.campaign, secret=self.role is Role.MASTER)
            require_distinct([self.name], (each.name for each in everyone if each.name != before))
        return before

    def _creature(self, ctx: CommandContext) -> Creature | Prisoner:
        campaign = ctx.campaign
        everyone: list[Creature | Prisoner] = [*campaign.army, *campaign.prisoners]
        kin = [
            each
            for each in everyone
            if isinstance(each, Creature) == (self.of == "minion")
            and each.species == self.species
            and self.level in (None, each.level)
        ]
        found = [each for each in kin if each.name == self.called] or kin[: len(kin) == 1 and not self.called]
        if not found:
            raise Refusal("all-named" if kin and not self.called else "nobody-to-name", species=self.species)
        if not (found[0].name or sum(bool(each.name) for each in everyone) < MOST_NAMED):
            raise Refusal("too-many-names", most=MOST_NAMED)

        def is_anothers(it: Creature | Prisoner) -> bool:
            return self.role is Role.LORD and isinstance(it, Creature) and needs_consent(ctx, it)

        chosen = min(found, key=lambda it: (is_anothers(it), -it.level, it.id))
        if isinstance(chosen, Creature) and is_anothers(chosen):
            raise Refusal(
                "name-is-hirers", species=self.species, hirer=campaign.seated()[chosen.hired_by].name
            )
        return chosen


class NameAnything(GiveName):
    """The master does so, for anybody. An enemy that is named steps out of its band."""

    role = Role.MASTER

    def apply(self, ctx: CommandContext) -> None:
        if self.of != "enemy":
            super().apply(ctx)
            return
        campaign = ctx.campaign
        if campaign.closing:
            raise Refusal("closing")
        # Each force with its scene, if it is no wave of the raid.
        forces = [(wave, None) for wave in campaign.raid]
        scenes = [(each.enemy, each) for each in campaign.ventures if each.enemy]
        kin = [
            (band, force, scene, secret)
            for force, scene in (*forces, *scenes)
            for band in force.bands
            if band.species == self.species and self.level in (None, band.level)
            if not (secret := band.hidden or bool(scene and scene.private)) or ctx.private
        ]
        found = [it for it in kin if it[0].name == self.called] or kin[: len(kin) == 1 and not self.called]
        if not found:
            raise Refusal("all-named" if kin and not self.called else "nobody-to-name", species=self.species)
        band, force, scene, secret = max(found, key=lambda it: it[0].level)
        before, renamed = self._checked(ctx, band.name), with_one_named(force, band, self.name)
        require_champions(campaign, [renamed])
        if scene:
            scene.enemy = renamed
        else:
            place = campaign.raid.index(force)
            campaign.raid = (*campaign.raid[:place], renamed, *campaign.raid[place + 1 :])
        ctx.tell(NameGiven(of="enemy", species=band.species, name=self.name, before=before, secret=secret))


def with_one_named(force: Force, band: Band, name: str) -> Force:
    place = force.bands.index(band)
    rest = [band.model_copy(update={"count": band.count - 1})] if band.count > 1 else []
    one = band.model_copy(update={"count": 1, "name": name})
    if band.name in (orders := dict(force.orders or {})) and band.name:
        own = orders.pop(band.name)
        force = force.model_copy(update={"orders": orders | ({name: own} if name else {}) or None})
    return force.joined((*force.bands[:place], *rest, one, *force.bands[place + 1 :]))
