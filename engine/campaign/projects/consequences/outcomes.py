"""Applies the outcomes that effects produce to the campaign, within its limits."""

from bisect import insort
from collections.abc import Mapping, Sequence

from engine.battle import campaign_entries
from engine.battle.log import ChainStopped, Entry, Rose
from engine.battle.setup.muster import creature_key
from engine.campaign.army import fates, pool
from engine.campaign.command import CommandContext
from engine.campaign.lords import experience
from engine.campaign.lords.names import unless_taken
from engine.campaign.projects.consequences import alterations, raid_errands
from engine.campaign.projects.news import Curb, Worked, Yield
from engine.campaign.projects.notes import MasterNoted, hand_over
from engine.campaign.projects.rules import can_serve
from engine.campaign.projects.state import Grave, RaidErrand, Timer
from engine.campaign.state import Creature, added
from engine.effects.counters import STOCK, tally_key
from engine.motivation import Amounts, Seat


class Ledger:
    """Applies a field's log entries to the campaign, and totals them by effect for the news."""

    def __init__(
        self, ctx: CommandContext, doctrines: Sequence[str | None], first_turn: int | None = None
    ) -> None:
        """`doctrines` has one item for each who took part. Terms in turns count from `first_turn`."""
        self.names: dict[str, str] = {}
        """Those of the battle that is being entered, by combatant id."""
        self._ctx, self._campaign, self._projects = ctx, ctx.campaign, ctx.campaign.projects
        self._limits = ctx.rules.projects
        self._doctrines = doctrines
        self._first_turn = first_turn or ctx.campaign.turn + bool(ctx.campaign.closing)
        self._worked: dict[str, Worked] = {}
        self._noted: list[MasterNoted] = []
        self._errands: list[RaidErrand] = []

    def of(self, effect: str) -> Worked:
        if effect not in self._worked:
            self._worked[effect] = Worked(effect=effect, name=self._ctx.rules.effects[effect].name)
        return self._worked[effect]

    def news(self) -> list[Worked]:
        return [it for it in self._worked.values() if it != Worked(effect=it.effect, name=it.name)]

    def keep_tallies(self, day: Mapping[str, int], lasting: Mapping[str, int]) -> None:
        projects = self._projects
        before, after = projects.day_tallies | projects.lasting_tallies, {**day, **lasting}
        for id, effect in self._ctx.rules.in_force.items():
            for name in (*effect.counters, STOCK):
                if (value := after.get(tally_key(id, name), 0)) != before.get(tally_key(id, name), 0):
                    self.of(id).counters[name] = value
        # An enemy's id means somebody else in the next battle, so only what is ours is kept.
        ours = {"dungeon", "enemy", *Seat, *self._ctx.rules.creatures}
        ours.update(creature_key(creature.id) for creature in self._campaign.army)
        projects.day_tallies, projects.lasting_tallies = (
            {key: value for key, value in tallies.items() if value and key.rpartition("/")[2] in ours}
            for tallies in (day, lasting)
        )

    def carry_out(self, log: Sequence[Entry], *, at_dawn: bool = False) -> None:
        """`at_dawn` the turn's raid is yet to be announced."""
        for entry in log:
            match entry:
                case campaign_entries.Gained():
                    self._gain(entry)
                case campaign_entries.Forfeited():
                    self._forfeit(entry.effect)
                case campaign_entries.WoundUp() if project := self._projects.in_force.get(entry.effect):
                    last = self._last_turn(entry.turns) if entry.turns else self._campaign.turn
                    project.through = min(last, project.through or last)
                case campaign_entries.Paid():
                    self._grant(entry.effect, {entry.currency: -entry.amount}, None)
                case campaign_entries.Recruited():
                    self._recruit(entry)
                case campaign_entries.Taught():
                    self._teach(entry)
                case campaign_entries.Scheduled():
                    self._schedule(entry)
                case campaign_entries.Noted():
                    self._note(entry)
                case campaign_entries.Altered():
                    if curb := alterations.alter(
                        self._campaign, self._ctx.rules, entry, self.of(entry.effect)
                    ):
                        self._curb(entry.effect, curb)
                case campaign_entries.DiceStored():
                    self._store_dice(entry)
                case campaign_entries.RaidMoved() | campaign_entries.Scouted():
                    self._see_to_raid(entry, at_dawn)
                case ChainStopped():
                    self._curb(entry.effect, "chain")

    def bring_back(self, entry: Rose) -> None:
        """One who is revived at home serves on its old terms, and is paid anew like any recruit."""
        grave = next(it for it in self._projects.graves if creature_key(it.id) == entry.who)
        recruit = campaign_entries.Recruited(
            who=entry.who, species=grave.species, number=1, free=False, effect=entry.effect
        )
        if self._recruit(recruit, grave):
            self._projects.graves.remove(grave)
            worked = self.of(entry.effect)
            worked.revived = added(worked.revived, {grave.species: 1})

    def _store_dice(self, entry: campaign_entries.DiceStored) -> None:
        stored = self._projects.stored_dice
        stored[entry.who] = min(stored.get(entry.who, 0) + entry.amount, self._ctx.rules.battle.most_dice)
        self.of(entry.effect).stored_dice += entry.amount

    def _see_to_raid(
        self, entry: campaign_entries.RaidMoved | campaign_entries.Scouted, at_dawn: bool
    ) -> None:
        id, closing, longest = entry.effect, self._campaign.closing, self._limits.longest_delay
        if isinstance(entry, campaign_entries.Scouted):
            errand = RaidErrand(effect=id, kind="scout")
        else:
            errand = RaidErrand(
                effect=id, kind="delay" if entry.turns else "lure", turns=min(entry.turns, longest)
            )
            if entry.turns > longest:
                self._curb(id, "longest_delay")
        # A close can still put off the raid that it has not drawn up, but springs no new one on anybody.
        is_in_time = not closing or (closing.phase == "strategy" and errand.kind == "delay")
        if errand not in self._errands:  # once, however many holders ask
            self._errands.append(errand)
            if news := raid_errands.run(self._ctx, errand, at_once=is_in_time and not at_dawn):
                self.of(id).raid.append(news)

    def _curb(self, effect: str, limit: Curb) -> None:
        if limit not in self.of(effect).curbs:
            self.of(effect).curbs.append(limit)

    def _last_turn(self, turns: int) -> int:
        return self._first_turn + turns - 1

    def _gain(self, entry: campaign_entries.Gained) -> None:
        id, projects = entry.effect, self._projects
        is_doctrine = self._ctx.rules.effects[id].kind == "doctrine"
        if is_doctrine and self._doctrines.count(id) < len(self._doctrines) * self._limits.pool_quorum:
            self._curb(id, "pool_quorum")
            return
        timed = [boon.amounts for boon in self._campaign.boons if boon.effect == id]
        given, most = pool.total([projects.gained.get(id, {}), *timed]), self._limits.most_yield
        wanted = {
            it: min(entry.amount, max(0, entry.most - given[it])) if entry.most else entry.amount
            for it in entry.currencies
        }
        amounts = {it: max(-most, min(amount, max(0, most - given[it]))) for it, amount in wanted.items()}
        if amounts != wanted:
            self._curb(id, "most_yield")
        self._grant(id, amounts, entry.turns and self._last_turn(entry.turns))

    def _forfeit(self, id: str) -> None:
        timed = [(boon.amounts, boon.through) for boon in self._campaign.boons if boon.effect == id]
        for amounts, through in [*timed, (self._projects.gained.get(id, {}), None)]:
            self._grant(id, {it: -amount for it, amount in amounts.items() if amount > 0}, through)
        self._campaign.boons = [boon for boon in self._campaign.boons if boon.amounts]

    def _grant(self, effect: str, wanted: Amounts, through: int | None) -> None:
        amounts, gained = pool.grant(self._ctx, wanted, through, effect), self._projects.gained
        if through is None:
            gained[effect] = pool.nonzero(pool.total([gained.get(effect, {}), amounts]))
        worked = self.of(effect)
        earlier = [each.amounts for each in worked.yields if each.through == through]
        worked.yields = [each for each in worked.yields if each.through != through]
        if amounts := pool.nonzero(pool.total([*earlier, amounts])):
            worked.yields.append(Yield(amounts=amounts, through=through))

    def _recruit(self, entry: campaign_entries.Recruited, grave: Grave | None = None) -> bool:
        """Returns whether anyone came. What the pool cannot pay for a recruit is a deficit."""
        campaign, rules, id = self._campaign, self._ctx.rules, entry.effect
        if not can_serve(rules, entry.species):
            return False
        room: dict[Curb, int] = {"largest_army": rules.campaign.largest_army - len(campaign.army)}
        if entry.free:
            unpaid = sum(each.sent_by == id and not each.receipt for each in campaign.army)
            room["most_unpaid"] = self._limits.most_unpaid - unpaid
        for limit, left in room.items():
            if left < entry.number:
                self._curb(id, limit)
        worked, project = self.of(id), self._projects.in_force.get(id)
        for _ in range(min(entry.number, *room.values())):
            campaign.last_creature += not grave
            recruit = Creature(
                id=campaign.last_creature,
                species=entry.species,
                level=entry.level,
                hired_by=(project and project.seat) or Seat.FIGHTER,
                hired_turn=campaign.turn,
                receipt={},
                sent_by=id,
                serves_through=entry.turns and self._last_turn(entry.turns),
                one_battle=entry.one_battle,
            )
            if grave:
                recruit = recruit.model_copy(update=grave.model_dump(exclude={"free"}))
            captive = (it.name for it in campaign.prisoners if creature_key(it.id) == entry.was)
            recruit.name = unless_taken(campaign, recruit.name) or next(
                captive, self.names.get(entry.was or "", "")
            )
            fates.note(self._ctx, "rose" if grave else "joined", [recruit])
            if not (entry.free or (grave and grave.free)):
                pool.charge(campaign, rules, recruit)
            insort(campaign.army, recruit, key=lambda each: each.id)
            campaign.take_from_cells([it for it in campaign.prisoners if creature_key(it.id) == entry.was])
            worked.came = added(worked.came, {entry.species: 1})
            worked.cost = pool.nonzero(pool.total([worked.cost, recruit.receipt]))
        return min(entry.number, *room.values()) > 0

    def _teach(self, entry: campaign_entries.Taught) -> None:
        top = self._ctx.numbers.top_level
        ceiling, worked = top if entry.below is None else min(top, entry.below - 1), self.of(entry.effect)
        if entry.xp and entry.who in tuple(Seat):
            seat = Seat(entry.who)
            if self._campaign.lords[seat].level < ceiling:
                worked.lords_taught[seat] = experience.award(self._ctx, seat, entry.xp).level
        for pupil in self._campaign.army if entry.xp else ():
            if creature_key(pupil.id) == entry.who:
                pupil.xp = min(pupil.xp + entry.xp, pupil.level)
                worked.taught = added(worked.taught, {pupil.species: 1})
                if pupil.xp == pupil.level < ceiling:
                    pupil.level, pupil.xp = pupil.level + 1, 0
                    worked.levelled = added(worked.levelled, {pupil.species: 1})

    def _schedule(self, entry: campaign_entries.Scheduled) -> None:
        timers, turn = self._projects.timers, self._last_turn(entry.turns)
        if sum(timer.effect == entry.effect for timer in timers) >= self._limits.most_timers:
            self._curb(entry.effect, "most_timers")
        else:
            timers.append(Timer(effect=entry.effect, cue=entry.cue, turn=turn))
            self.of(entry.effect).scheduled[entry.cue] = turn

    def _note(self, entry: campaign_entries.Noted) -> None:
        """Once, however many holders raise it."""
        note = MasterNoted(effect=entry.effect, name=self.of(entry.effect).name, words=entry.words)
        if note not in self._noted:
            self._noted.append(note)
            hand_over(self._ctx, note)
