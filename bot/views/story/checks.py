"""Views of a check: the master's call for a roll, with its button, and the result."""

from bot.chat.message import Button, Message, calling, grid, message
from bot.views.audience import Audience, event_view, private_view
from bot.views.context import ViewContext, names_of, plain, signed
from bot.views.story.menus import private_button, seen_by_all
from bot.views.story.narration import players_of
from engine.campaign.state import Campaign
from engine.campaign.state.story import AskedCheck, Challenge
from engine.campaign.story.checks import CheckRolled, ChecksAsked
from engine.people import Player

_TARGETS = (5, 8, 10, 12, 15, 18, 20)


def target_menu(ctx: ViewContext, arguments: str) -> Message:
    """Asks for the number, which goes before all that has been said so far."""
    return message(
        ctx.say("check-prompt"),
        rows=[
            *grid((ctx.labelled(str(each), f"/check {each} {arguments}") for each in _TARGETS), 4),
            [ctx.button("back", "/story")],
        ],
        question=ctx.question(
            f"/check {arguments} {{}}" if ":" not in arguments else f"/check {{}} {arguments}"
        ),
        menu_of=ctx.reader_id,
    )


def _dice(ctx: ViewContext, challenge: Challenge) -> str:
    count, bonus = challenge.count if challenge.count > 1 else "", challenge.bonus
    return f"{count}{ctx.say('die-letter')}{challenge.sides}{signed(bonus) if bonus else ''}"


def _roll_button(ctx: ViewContext, check: AskedCheck, *, signed_by: str = "") -> Button:
    label = ctx.say("button-attempt", dice=_dice(ctx, check.challenge))
    player = ctx.campaign.lords[check.seat].player
    button = ctx.labelled(f"{label}: {signed_by}" if signed_by else label, f"/attempt {check.id}")
    return button.only_for(player.id if player else None)


def _call(ctx: ViewContext, checks: list[AskedCheck]) -> Message:
    challenge, players = checks[0].challenge, players_of(ctx.campaign, (each.seat for each in checks))
    line = ctx.say("check-call", names=names_of(players), dice=_dice(ctx, challenge), needed=challenge.needed)
    return message(
        calling(line, players),
        challenge.reason or None,
        rows=grid(
            (_roll_button(ctx, it, signed_by=ctx.seat(it.seat) if checks[1:] else "") for it in checks), 1
        ),
        venture=checks[0].venture if len({each.venture for each in checks}) == 1 else None,
    )


@event_view(ChecksAsked, lambda event: Audience.RECEIPT if event.checks[0].private else Audience.BULLETIN)
def checks_asked(ctx: ViewContext, event: ChecksAsked) -> Message:
    if not event.checks[0].private:
        return _call(ctx, list(event.checks))
    if not ctx.private:
        return seen_by_all(ctx, "secret-in-group")
    return message(ctx.say("check-sent", lords=ctx.lords(ctx.campaign.names(it.seat for it in event.checks))))


@private_view(
    ChecksAsked,
    to=lambda campaign, event: players_of(campaign, (it.seat for it in event.checks if it.private)),
)
def secret_checks(ctx: ViewContext, event: ChecksAsked) -> Message:
    return _call(ctx, [each for each in event.checks if each.seat in ctx.seats])


def result_line(ctx: ViewContext, event: CheckRolled) -> str:
    challenge = event.check.challenge
    is_plain = len(event.faces) == 1 and not challenge.bonus
    bonus = f" {signed(challenge.bonus)}" if challenge.bonus else ""
    return ctx.say(
        "check-passed" if event.succeeded else "check-failed",
        name=event.by.name + (f" ({challenge.reason})" if challenge.reason else ""),
        dice=_dice(ctx, challenge),
        result=("" if is_plain else f"{list(event.faces)}{bonus} = ") + plain(event.total),
        needed=challenge.needed,
    )


@event_view(CheckRolled, lambda event: Audience.RECEIPT if event.check.private else Audience.PUBLIC)
def check_rolled(ctx: ViewContext, event: CheckRolled) -> Message:
    if event.check.private and not ctx.private:
        return message(ctx.say("roll-hidden-notice", name=event.by.name), rows=[[private_button(ctx)]])
    master = ctx.campaign.master if not ctx.private and ctx.campaign.master != event.by else None
    return message(
        result_line(ctx, event),
        calling(ctx.say("venture-call", master=master.name), [master]) if master else None,
        venture=event.check.venture,
    )


def _confidants(campaign: Campaign, event: CheckRolled) -> list[Player]:
    return list(dict.fromkeys([*campaign.masters, event.by])) if event.check.private else []


@private_view(CheckRolled, to=_confidants)
def secret_result(ctx: ViewContext, event: CheckRolled) -> Message:
    return check_rolled.view(ctx, event)
