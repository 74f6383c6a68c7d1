"""Views of a campaign's battles: the story, and the menus of a pause."""

from collections.abc import Iterator, Mapping

from bot.chat.message import Button, Line, Message, calling, folded, grid, message, shorten
from bot.views import battle
from bot.views.audience import Audience, event_view
from bot.views.context import ViewContext, names_of
from content.texts import Voice
from engine.battle.reports.story import story
from engine.campaign.state import Task
from engine.campaign.war.battles import BattleFought, BattlePaused
from engine.campaign.war.records import BattleRecorded
from engine.motivation import Seat

_MOST_ROLL_LINES = 12
_LONGEST_ROLL = 180


def battle_context(
    ctx: ViewContext, players: Mapping[Seat, str] | None = None, names: Mapping[str, str] | None = None
) -> battle.BattleContext:
    players = players or {seat: player.name for seat, player in ctx.campaign.seated().items()}
    return battle.BattleContext(ctx.say, ctx.rules, lords_names(ctx.say, players), names or {})


def lords_names(say: Voice, players: Mapping[Seat, str]) -> dict[str, str]:
    """One player's several Lords are told apart by their seats."""
    names = list(players.values())
    return {
        str(seat): name if names.count(name) == 1 else f"{name}-{say(f'seat-{seat}')}"
        for seat, name in players.items()
    }


def occasion(ctx: ViewContext, task: Task, mission: str | None) -> str:
    if mission:
        return ctx.say("battle-for-mission", name=ctx.text(ctx.rules.missions[mission].name))
    if task.number:
        return ctx.say("battle-for-venture", number=task.number)
    return ctx.say("battle-for-home") + (f" {ctx.quoted(ctx.campaign.name)}" if ctx.campaign.name else "")


@event_view(BattleFought, Audience.BULLETIN)
def battle_fought(ctx: ViewContext, event: BattleFought) -> Message:
    battle_ctx, outcome = battle_context(ctx, event.players, event.names), event.outcome
    told = event.story or story(ctx.rules, outcome, event.log, event.names)
    return message(
        occasion(ctx, event.task, event.mission),
        folded(event.words) if event.words else None,
        *(battle.abridged(battle_ctx, told) or battle.report(battle_ctx, told)),
        rows=[[ctx.button("rolls", f"rolls {event.turn} {event.number}") if outcome.rounds else None]],
        picture=battle.formation_picture(battle_ctx, outcome.opening, outcome) if outcome.rounds else None,
    )


def unabridged(ctx: ViewContext, record: BattleRecorded) -> list[str | Line]:
    """A battle's whole report, if the group has had only its highlights."""
    battle_ctx = battle_context(ctx, record.players, record.names)
    if not battle.abridged(battle_ctx, record.story):
        return []
    lines = (folded(line.text) for line in battle.report(battle_ctx, record.story))
    return ["", occasion(ctx, record.task, record.mission), *lines]


def pause_buttons(ctx: ViewContext, round: int) -> list[Button]:
    return [
        ctx.button("carry-on", f"act carry on #{round}"),
        ctx.button("act", f"act #{round}"),
        ctx.button("tactics", "tactics"),
        ctx.button("pauses", "rounds"),
    ]


@event_view(BattlePaused, Audience.BULLETIN)
def battle_paused(ctx: ViewContext, event: BattlePaused) -> Message:
    battle_ctx, players = battle_context(ctx, names=event.names), list(dict.fromkeys(event.awaited.values()))
    live = ctx.campaign.settings.battle_mode == "live"
    return message(
        *battle.pause_story(battle_ctx, event.news),
        *_own_rolls(ctx, event),
        "",
        calling(ctx.say("pause-call", names=names_of(players)), players),
        ctx.deadline(),
        rows=grid(pause_buttons(ctx, event.news.last_round)),
        picture=None if live else battle.formation_picture(battle_ctx, event.posts),
        rings=True,
    )


def _own_rolls(ctx: ViewContext, event: BattlePaused) -> Iterator[str | Line]:
    """The latest lines of each Lord's own rolls. The transcript has the rest."""
    battle_ctx, cast = battle_context(ctx, names=event.names), (*event.posts, *event.gone)
    logs = {seat: log for seat, log in event.rolls.items() if log}
    for seat, log in logs.items():
        lines = [line.text for line in battle.rolls(battle_ctx, cast, log)[1:] if line.text]
        shown = [shorten(line, _LONGEST_ROLL) for line in lines[-(_MOST_ROLL_LINES // len(logs)) :]]
        yield from ("", ctx.say("pause-rolls", name=ctx.seat(seat)))
        yield from map(folded, ["…"] * (len(shown) < len(lines)) + shown)
