"""The help order: what to do now, one order explained, or the list of all."""

from bot.chat.message import Button, Message, folded, grid, message, title
from bot.orders.crawl import party
from bot.orders.order import Impact, Order, Request, order
from bot.orders.readings import Reading
from bot.parsing.lexicon import Lexicon
from bot.parsing.text import words
from bot.views.context import ViewContext
from bot.views.general.next_step import next_step
from bot.views.projects.wording import crafts_of
from engine.campaign.command import Role


@order(
    "help",
    "помощь",
    "справка, помоги, команды, хелп, как играть, commands",
    impact=Impact.LOOKS,
    needs_campaign=False,
)
def help_(request: Request) -> Reading:
    ctx, said = request.ctx, request.words("с", "со", "по", "про", "о", "with", "about", "on")
    if said and set(said) <= words("all"):
        return _all_orders(ctx, list(request.catalogue))
    spellings = {each.name: each.spellings for each in request.catalogue}
    by_name = {each.name: each for each in request.catalogue}
    about = Lexicon(spellings).match(said).only
    if about == "crawl" or (not said and request.lookups.crawl_context().in_party):
        return party.rules(request, request.lookups.crawl_context())
    if about:
        example = ctx.say("for-example", usage=ctx.say(f"usage-{about}"))
        return message(by_name[about].help_line(ctx.say), example)
    hint, buttons = next_step(ctx)
    secret = Button(label=ctx.say("button-private"), order="start", private=True)
    return message(
        title(ctx.say("help-title")),
        ctx.say("help-pitch"),
        "",
        *(f"{ctx.say(f'usage-{name}')} — {ctx.say(f'help-{name}')}" for name in _of_the_moment(ctx)),
        "",
        hint,
        rows=grid(
            [
                *buttons,
                ctx.button("all-orders", "help all"),
                ctx.button("rules", "rules"),
                secret if ctx.seats and not ctx.private else None,
            ]
        ),
        menu_of=ctx.reader_id,
    )


def _of_the_moment(ctx: ViewContext) -> list[str]:
    campaign = ctx.campaign
    if campaign.master is None or not campaign.live:
        return ["new", "crawl", "bestiary", "roll"]
    if campaign.state == "setup":
        mine = ["hire", "bestiary"] if ctx.seats else ["join", "bestiary"]
        return mine + (["deadline", "zone", "begin"] if ctx.is_master else [])
    if campaign.battle:
        return ["act", "tactics", "status"] + (["close", "extend"] if ctx.is_master else [])
    mine = (
        ["turn", "hire", "train", *crafts_of(ctx.seats), "mission", "ready"]
        if ctx.seats
        else ["status", "summary", "join"]
    )
    mine += ["use", "effects"] if ctx.seats and campaign.projects.in_force else []
    mine += ["approve", "reject"] if ctx.is_master and campaign.projects.pending() else []
    mine += ["fight", "odds", "formation", "tactics"] if ctx.seats and campaign.raid else []
    mine += ["scouts"] if ctx.seats and campaign.saga else []
    halt = "resume" if campaign.state == "paused" else "pause"
    return mine + (
        ["queue", "story", "reward", "raid", "close", "extend", halt, "undo"] if ctx.is_master else []
    )


def _all_orders(ctx: ViewContext, catalogue: list[Order]) -> Message:
    lines = []
    for role in (Role.LORD, Role.ANYONE, Role.MASTER):
        lines.append(title(ctx.say(f"help-for-{role.name.lower()}")))
        lines += [
            folded(each.help_line(ctx.say))
            for each in catalogue
            if each.role is role and each.game == "campaign"
        ]
    lines.append(title(ctx.say("help-for-crawl")))
    lines += [folded(each.help_line(ctx.say)) for each in catalogue if each.game == "crawl"]
    return message(*lines, ctx.say("help-more"), rows=[[ctx.button("back", "help")]], menu_of=ctx.reader_id)
