"""Views of the master's own mission: its draft, and its coming on the board and off it."""

from bot.chat.message import Button, Line, Message, folded, grid, message, title
from bot.views.audience import Audience, event_view, private_view
from bot.views.context import ViewContext
from bot.views.menus import spelled
from bot.views.story.menus import prompt
from bot.views.story.narration import players_of
from bot.views.tasks.missions import whose_work
from bot.views.tasks.rewards import reward_phrase
from engine.campaign.season_content import Mission
from engine.campaign.story.board import MissionPosted, MissionTakenDown
from engine.motivation import Seat

SURE = "sure:"
"""What follows it is posted, and not shown first."""

_CHECKS = ("8", "12", "16", "no")
_REWARDS = ("1 xp", "1 xp, +2 gold", "1 xp, +2 fear", "1 xp, +2 power", "1 xp, +2 knowledge", "2 xp")


def board_menu(ctx: ViewContext) -> Message:
    names = {it.number: ctx.text(ctx.rules.missions[it.mission].name) for it in ctx.campaign.posted}
    buttons = [ctx.button("take-down", f"/addmission cancel {at}", name=name) for at, name in names.items()]
    menu = prompt(ctx, ctx.say("add-mission-prompt"), "/addmission {}", *buttons)
    return menu.with_lines(folded(ctx.say("add-mission-parts")))


def _lines(ctx: ViewContext, mission: Mission) -> list[str | Line | None]:
    way, say = mission.approaches[0], ctx.say
    trial = say("own-mission-check", needed=way.check) if way.check else say("approach-sure")
    gain = reward_phrase(ctx, way.success.reward) or say("spoil-nothing")
    loss = reward_phrase(ctx, way.failure.reward) if way.failure else ""
    return [
        title(f"🗺 {ctx.text(mission.name)} · {whose_work(ctx, mission)}"),
        ctx.text(mission.about) if mission.about != mission.name else None,
        say("approach-battle", enemy=ctx.creatures(way.enemies)) if way.enemies else trial,
        say("approach-success" if way.failure else "approach-result", spoils=gain),
        say("approach-failure", spoils=loss) if loss else None,
    ]


def _after(options: tuple[str, ...], present: str | None) -> str:
    """The next of the options in a ring."""
    return options[(options.index(present) + 1) % len(options) if present in options else 0]


def draft_view(ctx: ViewContext, mission: Mission, story: str, parts: dict[str, str]) -> Message:
    """The card of a master's mission before it is posted.

    `story` and `parts` are the text that it was read from, which each button gives again with a change.
    """
    way = mission.approaches[0]

    def button(key: str, lead: str = "some ", **changes: str | None) -> Button:
        lines = (f"{label}: {text}" for label, text in (parts | changes).items() if text is not None)
        return ctx.button(key, "\n".join([f"/addmission {lead}{story}", *lines]))

    crowds = tuple(map(spelled, ctx.rules.campaign.sample_raids))
    seat = _after(("all", *Seat), mission.seat or "all")
    check = _after(_CHECKS, str(way.check) if way.check else "no")
    endings = [("success", way.success), ("failure", way.failure)]
    return message(
        *_lines(ctx, mission),
        *(
            folded(ctx.say(f"draft-{key}", text=ctx.text(end.text)))
            for key, end in endings
            if end and key in parts
        ),
        "",
        ctx.say("add-mission-how"),
        folded(ctx.say("add-mission-parts")),
        rows=[
            [button("thats-right", SURE)],
            *grid(
                [
                    button("mission-for", **{"for": seat}),
                    button("mission-check", check=check, battle=None),
                    button("mission-battle", check=None, battle=_after(crowds, parts.get("battle"))),
                    button("mission-reward", reward=_after(_REWARDS, parts.get("reward", _REWARDS[0]))),
                    ctx.button("back", "/story"),
                ]
            ),
        ],
        menu_of=ctx.reader_id,
    )


@event_view(MissionPosted, Audience.PUBLIC)
def mission_posted(ctx: ViewContext, event: MissionPosted) -> Message:
    number = event.offer.number
    return message(
        ctx.say("mission-posted", number=number),
        *_lines(ctx, ctx.rules.missions[event.offer.mission]),
        rows=[[ctx.button("take-posted", f"mission {number}")]],
    )


@event_view(MissionTakenDown, Audience.PUBLIC)
def mission_taken_down(ctx: ViewContext, event: MissionTakenDown) -> Message:
    return message(ctx.say("mission-taken-down", name=ctx.text(ctx.rules.missions[event.mission].name)))


@private_view(MissionTakenDown, to=lambda campaign, event: players_of(campaign, event.seats))
def task_freed(ctx: ViewContext, event: MissionTakenDown) -> Message:
    """In private, since they may have set out in secret."""
    told = mission_taken_down.view(ctx, event)
    return message(*told.lines, ctx.say("task-freed"), rows=[[ctx.button("mission", "mission")]])
