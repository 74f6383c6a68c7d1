"""Commands that put the master's own mission on the board and take it down, in a season or a sandbox."""

from itertools import count

from engine.campaign.army import pool
from engine.campaign.command import Command, CommandContext, Event, Role, require_short
from engine.campaign.projects.rules import rules_of
from engine.campaign.season_content import Mission
from engine.campaign.state import Offer
from engine.campaign.tasks import missions
from engine.campaign.war import raids, threat
from engine.motivation import Seat
from engine.refusal import Refusal
from engine.rulebook import Pack

MOST_POSTED = 6
"""At once. With a Lord's share of the season's, they fill a keyboard."""
MOST_EVER_POSTED = 200
"""Each stays in the campaign's content, since the history names it."""
LONGEST_TITLE = 60


class MissionPosted(Event):
    offer: Offer


class MissionTakenDown(Event):
    mission: str
    seats: tuple[Seat, ...]
    """Who had set out on it."""


class PostMission(Command):
    """Hangs a mission on the board, until it succeeds or is taken down."""

    role = Role.MASTER
    mission: Mission

    def apply(self, ctx: CommandContext) -> None:
        campaign, content = ctx.campaign, ctx.rules.content
        earlier = sum(map(missions.is_posted, content.missions))
        if len(campaign.posted) >= MOST_POSTED:
            raise Refusal("board-is-full", most=MOST_POSTED)
        if earlier >= MOST_EVER_POSTED:
            raise Refusal("too-many-own-missions", most=MOST_EVER_POSTED)
        self._require_sound(ctx)
        enemies = missions.enemies_of(ctx, self.mission)
        for force in filter(None, enemies):
            raids.require_fieldable(ctx.rules, force)
        # The season's places come first, and before the start a sandbox may yet become a season.
        is_sandbox = campaign.turn and not campaign.saga
        reserved = 0 if is_sandbox else len(Seat) * threat.season_of(content).offers_per_seat
        taken = {offer.number for offer in campaign.board}
        number = next(each for each in count(reserved + 1) if each not in taken)
        key = f"{missions.POSTED}{earlier + 1}"
        ctx.new_content = content.with_pack(Pack(missions={key: self.mission}))
        ctx.rules = rules_of(campaign, ctx.new_content)
        offer = Offer(number=number, mission=key, posted=campaign.turn, enemies=enemies)
        campaign.posted = sorted([*campaign.posted, offer], key=lambda each: each.number)
        ctx.tell(MissionPosted(offer=offer.model_copy()))

    def _require_sound(self, ctx: CommandContext) -> None:
        mission = self.mission
        endings = [end for way in mission.approaches for end in (way.success, way.failure) if end]
        texts = [mission.about, *(end.text for end in endings)]
        texts += [name for end in endings for name in (end.reward.item, end.reward.desecration) if name]
        require_short(LONGEST_TITLE, *mission.name.values())
        require_short(ctx.numbers.longest_story, *(words for text in texts for words in text.values()))
        for end in endings:
            pool.require_grantable(ctx.numbers, end.reward.motivation)
        # A project's species may be retired while the mission hangs.
        for species in sorted(mission.species - ctx.rules.content.creatures.keys()):
            raise Refusal("invented-on-the-board", species=species)


class TakeDownMission(Command):
    role = Role.MASTER
    number: int

    def apply(self, ctx: CommandContext) -> None:
        campaign = ctx.campaign
        offer = next((each for each in campaign.posted if each.number == self.number), None)
        if offer is None:
            raise Refusal("not-your-mission", number=self.number)
        seats = campaign.assigned("mission", self.number)
        for seat in seats:
            campaign.lords[seat].drop_task()
        campaign.posted.remove(offer)
        ctx.tell(MissionTakenDown(mission=offer.mission, seats=tuple(seats)))
