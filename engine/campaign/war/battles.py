"""Runs the battles of a turn's close, and pauses them for Lords to give orders."""

from pydantic import Field, field_serializer

from engine.battle.battle import Battle
from engine.battle.log import LOG, Entry
from engine.battle.outcome import Outcome, Post
from engine.battle.reports import wording
from engine.battle.reports.abridging import BoundedLog, for_keeping
from engine.battle.reports.replay import Frame, frame_of, replay
from engine.battle.reports.story import own_rolls, pause, story
from engine.battle.reports.story_data import Pause, Setting, Story
from engine.battle.setup.muster import Muster, Winner
from engine.battle.state.kit import CompiledRules
from engine.campaign.command import CommandContext, Event
from engine.campaign.season_content import RaidPlan
from engine.campaign.state import Closing, Encounter, Engagement, Offer, Task
from engine.campaign.turn import clock
from engine.campaign.war import aftermath, mustering, threat
from engine.campaign.war.effort import Meter, TooLong
from engine.dice import Dice
from engine.motivation import Seat
from engine.people import Player


class BattleFought(Event):
    turn: int
    number: int
    outcome: Outcome
    log: list[Entry]
    players: dict[Seat, str]
    task: Task
    mission: str | None
    """The board's mission that it was fought for."""
    raid: RaidPlan | None
    """The season's raid that it met."""
    words: str = ""
    """The master's words for the raid, with its first wave."""
    names: dict[str, str] = Field(default_factory=dict)
    """By combatant id."""
    story: Story | None = Field(default=None, exclude=True)
    """Told from the whole log. The journal has it in a `BattleRecorded`."""
    replay: list[Frame] = Field(default_factory=list, exclude=True)
    """Likewise."""

    @field_serializer("log", when_used="json")
    def _compact(self, log: list[Entry]) -> object:
        return LOG.dump_python(log, mode="json", exclude_none=True)


class BattlePaused(Event):
    news: Pause
    """Since the last pause."""
    posts: tuple[Post, ...]
    awaited: dict[Seat, Player]
    gone: tuple[Post, ...] = ()
    """Who is off the field."""
    rolls: dict[Seat, tuple[Entry, ...]] = {}  # noqa: RUF012 (pydantic copies defaults)
    """Each present Lord's own, since the last pause."""
    names: dict[str, str] = Field(default_factory=dict)
    """By combatant id."""


def fight_all(ctx: CommandContext, closing: Closing) -> None:
    """Stops early if a battle pauses, which is then saved in the close, or has to be deferred.

    A deferred one starts again from its beginning or its last pause, on the same dice. Long battles are
    fought one to a command, so that no caller has several to save at once.
    """
    is_long, closing.deferred = closing.deferred, False
    try:
        while closing.encounters and _fight(ctx, closing):
            move_on(closing)
            if is_long:
                ctx.effort = 0
    except TooLong:
        closing.deferred = True


def move_on(closing: Closing) -> None:
    """Strikes off the battle that has just been settled."""
    if ends_the_close(closing.encounters.pop(0), closing.defence):
        closing.encounters.clear()


def ends_the_close(encounter: Encounter, winner: Winner | None) -> bool:
    """Raids come last, and after a wave that wins the later ones find nobody to fight."""
    return encounter.task.kind == "fight" and winner == "enemy"


def next_muster(ctx: CommandContext, closing: Closing, compiled: CompiledRules | None = None) -> Muster:
    """Both sides of the close's next battle. A forecast starts its battles from this too."""
    campaign, encounter = ctx.campaign, closing.encounters[0]
    party = campaign.party(encounter.task.kind, encounter.task.number)
    troops, at_home = (
        mustering.detachment(campaign, encounter.troops, encounter.by_name),
        encounter.task.kind == "fight",
    )
    return mustering.muster(campaign, ctx.rules, encounter.enemy, party, troops, at_home, compiled)


def battle_dice(ctx: CommandContext, closing: Closing) -> Dice:
    return ctx.roll_for("battle", closing.fought)


def _fight(ctx: CommandContext, closing: Closing) -> bool:
    """Fights the close's next battle, or goes on with it. Returns whether it is over, and not paused."""
    campaign, saved, meter = ctx.campaign, closing.battle, Meter(ctx)
    muster = saved.snapshot.muster if saved else next_muster(ctx, closing)
    meter.muster(len(muster.dungeon.combatants) + len(muster.enemy.combatants))
    if saved:
        battle, pauses = Battle.resume(meter.rules, saved.snapshot, battle_dice(ctx, closing)), saved.pauses
        closing.silent = list(dict.fromkeys([*closing.silent, *saved.awaited]))
    else:
        battle, pauses = Battle.start(meter.rules, muster, battle_dice(ctx, closing)), 0
        battle.look_ahead()
    meter.check_effects(battle)
    campaign.meet(each.species for each in muster.enemy.combatants)
    written = BoundedLog(battle.field, saved.log if saved else ())
    frames = list(saved.frames) if saved else []
    is_alarmed = battle.alarms and not (saved or closing.hurried) and campaign.settings.battle_mode != "auto"
    if is_alarmed and (awaited := _attending(ctx, battle)):
        _pause(ctx, closing, battle, written.entries(), frames, 0, awaited)
        return False
    while not battle.over:
        meter.fight_round(battle)
        frames.append(frame_of(battle))
        if awaited := _awaited(ctx, closing, battle, pauses):
            _pause(ctx, closing, battle, written.entries(), frames, pauses + bool(battle.alarms), awaited)
            return False
    _finish(ctx, closing, battle, muster, written.entries(), frames)
    return True


def _finish(
    ctx: CommandContext,
    closing: Closing,
    battle: Battle,
    muster: Muster,
    log: list[Entry],
    frames: list[Frame],
) -> None:
    """Tells the story of a battle that is over, and applies its outcome to the campaign."""
    campaign, rules, task = ctx.campaign, ctx.rules, closing.encounters[0].task
    closing.battle = None
    closing.fought += 1
    outcome = battle.outcome()
    offer, names = campaign.outing(task), muster.names()
    told = story(rules, outcome, log, names, _setting(closing), campaign.heard)
    campaign.heard = wording.after(told, campaign.heard)
    ctx.tell(
        BattleFought(
            turn=campaign.turn,
            number=closing.fought,
            outcome=outcome,
            log=for_keeping(log),
            story=told,
            replay=replay(battle, outcome, log, frames),
            names=names,
            players=campaign.names(Seat),
            task=task,
            mission=offer.mission if isinstance(offer, Offer) else None,
            raid=threat.coming_plan(campaign, rules) if task.kind == "fight" else None,
            words=campaign.story.raid_words if task.kind == "fight" and closing.defence is None else "",
        )
    )
    aftermath.settle(ctx, closing, outcome, log, muster)


def _attending(ctx: CommandContext, battle: Battle) -> list[Seat]:
    return [seat for seat in map(Seat, battle.lords_present) if not ctx.campaign.lords[seat].is_absent]


def _setting(closing: Closing) -> Setting:
    """Raids come last, so whatever follows one is its next wave."""
    if closing.encounters[0].task.kind != "fight":
        return "away"
    return "wave" if closing.encounters[1:] else "home"


def _awaited(ctx: CommandContext, closing: Closing, battle: Battle, pauses: int) -> list[Seat]:
    """The Lords for whom it pauses after this round."""
    if battle.over or closing.hurried:
        return []
    present, mode = _attending(ctx, battle), ctx.campaign.settings.battle_mode
    # A live battle to which nobody has come goes on as one with checkpoints.
    if mode == "live" and (closing.attended or not set(present) <= set(closing.silent)):
        return present
    if mode != "auto" and battle.alarms and pauses < ctx.numbers.checkpoint_pauses:
        return present
    return [seat for seat in present if ctx.campaign.lords[seat].every_round and seat not in closing.silent]


def _pause(
    ctx: CommandContext,
    closing: Closing,
    battle: Battle,
    log: list[Entry],
    frames: list[Frame],
    pauses: int,
    awaited: list[Seat],
) -> None:
    campaign, numbers, snapshot = ctx.campaign, ctx.numbers, battle.snapshot()
    news = log[closing.battle.told if closing.battle else 0 :]
    closing.battle = Engagement(
        snapshot=snapshot, log=log, told=len(log), pauses=pauses, awaited=awaited, frames=frames
    )
    is_live = campaign.settings.battle_mode == "live" and closing.attended
    clock.set_deadline(ctx, ctx.now + (numbers.live_wait if is_live else numbers.checkpoint_wait))
    ctx.tell(
        BattlePaused(
            news=pause(ctx.rules, snapshot, news),
            posts=battle.posts(),
            awaited={seat: campaign.seated()[seat] for seat in awaited},
            gone=battle.posts(gone=True),
            names=snapshot.muster.names(),
            rolls={Seat(lord): own_rolls(news, lord) for lord in battle.lords_present},
        )
    )
