"""Views of a venture, a Lord's own mission that the master plays out: its card, battle and secret talk."""

from bot.chat.message import Button, Message, calling, folded, grid, message, title
from bot.views.audience import Audience, event_view, private_view
from bot.views.context import ViewContext, names_of
from bot.views.lords.sheet import describe_task
from bot.views.menus import spelled
from bot.views.tasks.receipts import battle_buttons, troops_line
from engine.campaign.state import Campaign, Venture
from engine.campaign.tasks import ventures
from engine.campaign.tasks.ventures import EnemySet, Remarked, VentureOpened
from engine.people import Player


def venture_card(ctx: ViewContext, venture: Venture) -> Message:
    campaign, number = ctx.campaign, venture.number
    lords = ctx.lords(campaign.names(ventures.members(campaign, number)))
    master = campaign.master if not venture.private and not ctx.is_master else None
    return message(
        title(ctx.say("venture-title", number=number, lords=lords)),
        venture.text,
        "",
        calling(ctx.say("venture-call", master=master.name), [master]) if master else None,
        folded(ctx.say("venture-secret" if venture.private else "venture-how")),
        rows=grid(
            [
                None
                if venture.private
                else ctx.button("join-venture", f"mission scene {number}", number=number),
                ctx.button("roll-d20", "roll d20"),
                *masters_buttons(ctx, number),
                ctx.button("scene-menu", f"/scene {number}"),
            ]
            if ctx.is_master or not venture.private
            else []
        ),
        venture=number,
    )


def masters_buttons(ctx: ViewContext, number: int) -> list[Button]:
    return [
        ctx.button("reward", f"reward some #{number}", number=number),
        ctx.button("encounter", f"encounter scene {number}", number=number),
    ]


def battle_controls(ctx: ViewContext, number: int) -> list[Button]:
    """The master's, for a scene that has an enemy."""
    return [
        ctx.button("fight-now", f"encounter scene {number} now"),
        ctx.button("encounter-off", f"encounter scene {number} cancel"),
        ctx.button("enemy-orders", f"/enemyorders scene {number}"),
    ]


@event_view(VentureOpened, lambda event: Audience.RECEIPT if event.venture.private else Audience.BULLETIN)
def venture_opened(ctx: ViewContext, event: VentureOpened) -> Message:
    card = venture_card(ctx, event.venture)
    if event.displaced is None:
        return card
    note = message(ctx.say("task-displaced", task=describe_task(ctx, event.seat, event.displaced)))
    return card.model_copy(update={"lines": card.lines + note.lines})


@private_view(VentureOpened, to=lambda campaign, event: campaign.masters if event.venture.private else [])
def secret_venture(ctx: ViewContext, event: VentureOpened) -> Message:
    return venture_card(ctx, event.venture)


def _those_in(campaign: Campaign, venture: Venture) -> list[Player]:
    seated = campaign.seated()
    return list(
        dict.fromkeys(seated[seat] for seat in ventures.members(campaign, venture.number) if seat in seated)
    )


def _enemy_notice(ctx: ViewContext, venture: Venture) -> Message:
    if venture.enemy is None:
        return message(ctx.say("encounter-off", number=venture.number))
    players = _those_in(ctx.campaign, venture)
    enemy = ctx.bands(venture.enemy.seen().bands) or ctx.say("raid-unseen")
    text = ctx.say("encounter-set", number=venture.number, names=names_of(players), enemy=enemy)
    return message(
        calling(text, players),
        troops_line(ctx, venture),
        rows=grid([*battle_buttons(ctx), *(battle_controls(ctx, venture.number) if ctx.is_master else ())]),
        venture=venture.number,
    )


@event_view(EnemySet, lambda event: Audience.RECEIPT if event.venture.private else Audience.PUBLIC)
def enemy_set(ctx: ViewContext, event: EnemySet) -> Message:
    if event.venture.private and not ctx.private:
        return message(ctx.say("encounter-told", number=event.venture.number))
    return _enemy_notice(ctx, event.venture)


@private_view(
    EnemySet, to=lambda campaign, event: _those_in(campaign, event.venture) if event.venture.private else []
)
def secret_enemy(ctx: ViewContext, event: EnemySet) -> Message:
    return _enemy_notice(ctx, event.venture)


def _confidants(campaign: Campaign, event: Remarked) -> list[Player]:
    """A secret venture is played out through the bot, between its Lords and the masters."""
    venture = ventures.find(campaign, event.venture)
    everyone = dict.fromkeys([*campaign.masters, *_those_in(campaign, venture)])
    return [each for each in everyone if each.id != event.by.id] if venture.private else []


@private_view(Remarked, to=_confidants)
def secret_remark(ctx: ViewContext, event: Remarked) -> Message:
    return message(
        ctx.say("venture-remark", number=event.venture, name=event.by.name),
        event.text,
        venture=event.venture,
    )


def which_venture(ctx: ViewContext, rest: str) -> Message:
    buttons = [
        ctx.button("encounter", f"encounter scene {each.number} {rest}".strip(), number=each.number)
        for each in ctx.campaign.ventures
    ]
    return message(ctx.say("which-venture"), rows=grid(buttons), menu_of=ctx.reader_id)


def encounter_menu(ctx: ViewContext, number: int) -> Message:
    samples = [
        ctx.labelled(ctx.creatures(each), f"encounter scene {number} {spelled(each)}")
        for each in ctx.rules.campaign.sample_raids
    ]
    controls = battle_controls(ctx, number) if ventures.find(ctx.campaign, number).enemy else []
    return message(
        ctx.say("encounter-menu", number=number),
        rows=[*grid(samples, 1), *grid([*controls, ctx.button("back", "queue")])],
        question=ctx.question(f"encounter scene {number} {{}}"),
        menu_of=ctx.reader_id,
    )
