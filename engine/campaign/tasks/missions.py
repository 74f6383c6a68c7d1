"""Rules for the mission board: each class's own missions, resolved at the close without the master."""

from collections.abc import Sequence

from pydantic import Field

from engine.campaign.command import Command, CommandContext, Role
from engine.campaign.lords import sheet
from engine.campaign.season_content import Approach, Mission
from engine.campaign.state import Band, Campaign, Closing, Encounter, Force, Offer, SeasonState, Task
from engine.campaign.state.summary import Check, Undertaken
from engine.campaign.tasks import rewards
from engine.campaign.war import threat
from engine.motivation import Seat
from engine.refusal import Refusal
from engine.rulebook import Rulebook

POSTED = "board."
"""How the id of a mission that the master has posted from the chat begins. No pack's can."""


def is_posted(key: str) -> bool:
    return key.startswith(POSTED)


def refresh(ctx: CommandContext, saga: SeasonState) -> None:
    """Renews the board as a turn opens. An offer keeps its number for as long as it hangs."""
    campaign, rules, season = ctx.campaign, ctx.rules, threat.season_of(ctx.rules)
    available = [key for key in rules.missions if _is_available(campaign, saga, rules, key)]
    stale = {offer.mission for offer in saga.board}
    board = {
        offer.number: Offer(
            number=offer.number, mission=offer.mission, posted=offer.posted, enemies=offer.enemies
        )
        for offer in saga.board
        if offer.mission in available and campaign.turn < offer.posted + season.offer_turns
    }
    for number, seat in enumerate((seat for seat in Seat for _ in range(season.offers_per_seat)), start=1):
        hanging = {offer.mission for offer in board.values()}
        keys = [key for key in available if rules.missions[key].seat == seat and key not in hanging]
        if number not in board and keys:
            ctx.roll_for("board", number).shuffle(keys)
            # New ones come before those just taken down, stories before routine, the master's before ours.
            key = min(
                keys,
                key=lambda key: (key in stale, rules.missions[key].repeats, key not in rules.pack.missions),
            )
            enemies = enemies_of(ctx, rules.missions[key])
            board[number] = Offer(number=number, mission=key, posted=campaign.turn, enemies=enemies)
    saga.board = [board[number] for number in sorted(board)]


def _is_available(campaign: Campaign, saga: SeasonState, rules: Rulebook, key: str) -> bool:
    mission = rules.missions[key]
    before = mission.after
    return (
        not is_posted(key)
        and mission.from_turn <= campaign.turn <= (mission.until_turn or campaign.turn)
        and (mission.repeats or key not in saga.done)
        and not is_emptied(campaign, mission)
        # A lair that the master has opened by hand must not hold up what follows it.
        and (before is None or before in saga.done or is_emptied(campaign, rules.missions[before]))
    )


def is_emptied(campaign: Campaign, mission: Mission) -> bool:
    return bool(mission.lair_of) and mission.lair_of.isdisjoint(campaign.locked)


def enemies_of(ctx: CommandContext, mission: Mission) -> tuple[Force | None, ...]:
    return tuple(_enemies(ctx, approach) for approach in mission.approaches)


def _enemies(ctx: CommandContext, approach: Approach) -> Force | None:
    saga = ctx.campaign.saga
    if approach.enemies is None:
        return None
    if approach.strength is None or saga is None:
        return Force(bands=tuple(Band(species=key, count=count) for key, count in approach.enemies.items()))
    return threat.garrison(ctx.campaign, ctx.rules, saga, approach.enemies, approach.strength)


def is_unclaimed(campaign: Campaign, owner: Seat | None) -> bool:
    """Whether that class's work has nobody of its own to do it: a regent's, or an absent Lord's."""
    return owner is None or owner not in campaign.seated() or campaign.lords[owner].is_absent


def is_open_to(campaign: Campaign, rules: Rulebook, offer: Offer, seat: Seat) -> bool:
    """One's own class's work, unclaimed work, or that on which somebody has already set out."""
    owner = rules.missions[offer.mission].seat
    return owner == seat or is_unclaimed(campaign, owner) or bool(campaign.party("mission", offer.number))


def check_bonus(campaign: Campaign, rules: Rulebook, mission: Mission, party: Sequence[Seat]) -> int:
    season = threat.season_of(rules)
    penalty = 0 if mission.seat in (None, *party) else season.outsider_penalty
    best = max(campaign.lords[seat].level for seat in party)
    return best + season.companion_bonus * (len(party) - 1) - penalty


def chance(rules: Rulebook, needed: int, bonus: int) -> float:
    die = threat.season_of(rules).check_die
    return min(1.0, max(0.0, (die - needed + bonus + 1) / die))


class TakeMission(Command):
    """Makes a mission from the board a Lord's tactical task."""

    role = Role.LORD
    seat: Seat
    number: int
    approach: int | None = Field(default=None, ge=0)
    """None goes along with those who have already chosen."""

    def apply(self, ctx: CommandContext) -> None:
        campaign, task = ctx.campaign, Task(kind="mission", number=self.number, private=ctx.private)
        sheet.require_free(ctx, self.seat)
        offer = campaign.outing(task)
        if not isinstance(offer, Offer):
            raise Refusal("no-such-mission", number=self.number)
        mission = ctx.rules.missions[offer.mission]
        if mission.seat and not is_open_to(campaign, ctx.rules, offer, self.seat):
            raise Refusal("not-your-work", seat=mission.seat)
        if self.approach is not None and self.approach != offer.approach:
            if self.approach >= len(mission.approaches):
                raise Refusal("no-such-approach", most=len(mission.approaches))
            if mission.seat and mission.seat in set(campaign.party("mission", self.number)) - set(ctx.seats):
                raise Refusal("leader-chooses", seat=mission.seat)
            offer.approach = self.approach
        sheet.set_task(ctx, self.seat, task)


def set_out(ctx: CommandContext, closing: Closing) -> None:
    for offer in ctx.campaign.board:
        if party := ctx.campaign.party("mission", offer.number):
            closing.parties[offer.number] = party
            if enemy := offer.enemies[offer.approach]:
                task = Task(kind="mission", number=offer.number)
                closing.encounters.append(
                    Encounter(enemy=enemy, task=task, troops=offer.troops, by_name=offer.by_name)
                )


def come_back(ctx: CommandContext, closing: Closing) -> list[Undertaken]:
    # Every check is rolled first, at the levels that the Lords set out with.
    offers = [offer for offer in ctx.campaign.board if offer.number in closing.parties]
    checks = [_check(ctx, offer, closing.parties[offer.number]) for offer in offers]
    return [_conclude(ctx, closing, offer, check) for offer, check in zip(offers, checks, strict=True)]


def _check(ctx: CommandContext, offer: Offer, party: list[Seat]) -> Check | None:
    mission = ctx.rules.missions[offer.mission]
    if (needed := mission.approaches[offer.approach].check) is None:
        return None
    natural = ctx.roll_for("mission", offer.number).roll(threat.season_of(ctx.rules).check_die)
    return Check(natural=natural, bonus=check_bonus(ctx.campaign, ctx.rules, mission, party), needed=needed)


def _conclude(ctx: CommandContext, closing: Closing, offer: Offer, check: Check | None) -> Undertaken:
    campaign, party = ctx.campaign, closing.parties[offer.number]
    approach = ctx.rules.missions[offer.mission].approaches[offer.approach]
    if check:
        succeeded = check.natural + check.bonus >= check.needed
    else:
        succeeded = not approach.enemies or offer.number in closing.missions_won
    if succeeded and offer in campaign.posted:
        campaign.posted.remove(offer)
    elif succeeded and campaign.saga:
        campaign.saga.board.remove(offer)
        campaign.saga.done = list(dict.fromkeys([*campaign.saga.done, offer.mission]))
    ending = approach.success if succeeded or not approach.failure else approach.failure
    living = [seat for seat in party if not (campaign.settings.lords_die and campaign.is_down(seat))]
    return Undertaken(
        mission=offer.mission,
        approach=offer.approach,
        players=campaign.names(party),
        check=check,
        succeeded=succeeded,
        text=ending.text,
        told_before=_count_telling(campaign, offer, succeeded),
        spoils=rewards.pay(ctx, living, ending.reward),
    )


def _count_telling(campaign: Campaign, offer: Offer, succeeded: bool) -> int:
    """Returns the earlier tellings of this ending. The words of a master's posted mission are always told."""
    if campaign.saga is None or is_posted(offer.mission):
        return 0
    key = f"{offer.mission} {offer.approach} {'success' if succeeded else 'failure'}"
    before = campaign.saga.endings.get(key, 0)
    campaign.saga.endings[key] = before + 1
    return before
