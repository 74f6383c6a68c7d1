"""Views of the master's reward: its menus, its questions and its announcement."""

from collections.abc import Sequence

from bot.chat.message import Button, Message, calling, capital, folded, grid, message, one_line, title
from bot.views.army.pool import pool_lines
from bot.views.audience import Audience, event_view
from bot.views.context import ViewContext
from bot.views.menus import paged, spelled
from bot.views.tasks.rewards import reward_phrase, spoils_lines
from engine.campaign.army import pool
from engine.campaign.season_content import MOST_XP
from engine.campaign.tasks import ventures
from engine.campaign.tasks.ventures import GiveReward, RewardGiven
from engine.motivation import Currency

_STEP = 1
_LONGEST_QUOTE = 60


def _spelled(command: GiveReward, *, sure: bool = False, **changes: object) -> str:
    """The reward as a button's arguments."""
    reward = command.reward.model_copy(update=changes)
    parts = [
        f"{' '.join(command.seats)} {reward.xp} xp",
        *(f"{amount:+d} {currency}" for currency, amount in reward.motivation.items()),
        reward.turns and f"{reward.turns} turns",
        reward.threat and f"{reward.threat:+d} threat",
        reward.unlocks and f"unlock {', '.join(reward.unlocks)}",
        reward.prisoners and f"prisoners {spelled(reward.prisoners)}",
        reward.nameless and f"creatures {spelled(reward.nameless)}",
        *(f"creatures {species} «{name}»" for species, name in reward.names.items()),
        *(
            f"{kind} «{next(iter(text.values()))}»"
            for kind in ("item", "desecration")
            if (text := getattr(reward, kind))
        ),
        reward.gear and f"item «{reward.gear}»",
        sure and "sure",
    ]
    return ", ".join(str(part) for part in parts if part) + (
        f": {command.narration}" if command.narration else ""
    )


def whom_to_reward(ctx: ViewContext, rest: str) -> Message:
    names = ctx.campaign.names(ctx.campaign.seated())
    lead = "reward" if rest else "reward some"
    buttons = [
        ctx.labelled(ctx.lords({seat: name}), f"{lead} {seat} {rest}".strip()) for seat, name in names.items()
    ]
    return message(
        ctx.say("reward-whom"),
        rows=grid([*buttons, ctx.button("back", "queue")]),
        question=ctx.question(f"{lead} {{}} {rest}".strip()),
        menu_of=ctx.reader_id,
    )


def _wasted(ctx: ViewContext, command: GiveReward) -> dict[str, int]:
    """Experience beyond what each Lord's next level takes."""
    lords = {seat: ctx.campaign.lords[seat] for seat in ventures.rewarded_with(ctx.campaign, command.seats)}
    return {
        ctx.seat(seat): lost
        for seat, lord in lords.items()
        if (lost := lord.xp + command.reward.xp - lord.level) > 0
    }


def _waste_lines(ctx: ViewContext, command: GiveReward) -> list[str]:
    return [ctx.say("xp-wasted", seat=seat, lost=lost) for seat, lost in _wasted(ctx, command).items()]


def waste_warning(ctx: ViewContext, command: GiveReward) -> Message | None:
    if not (wasted := _wasted(ctx, command)):
        return None
    enough = command.reward.xp - max(wasted.values())
    return message(
        *_waste_lines(ctx, command),
        ctx.say("xp-wasted-ask"),
        rows=[
            [ctx.button("reward-anyway", f"reward {_spelled(command, sure=True)}", xp=command.reward.xp)],
            [ctx.button("reward-less", f"reward {_spelled(command, xp=enough)}", xp=enough)],
        ],
        menu_of=ctx.reader_id,
    )


def _summary(ctx: ViewContext, command: GiveReward) -> str:
    lords = ctx.lords(ctx.campaign.names(ventures.rewarded_with(ctx.campaign, command.seats)))
    return f"🏆 {lords}: {reward_phrase(ctx, command.reward) or ctx.say('spoil-nothing')}."


def story_question(ctx: ViewContext, command: GiveReward, unclear: str) -> Message:
    """Asks whether the words after a reward are story, since they may have been meant as a part of it."""
    order = f"reward {_spelled(command, sure=True)}"
    return message(
        ctx.say("story-unclear", text=one_line(unclear, _LONGEST_QUOTE)),
        _summary(ctx, command),
        *_waste_lines(ctx, command),
        rows=[[ctx.button("as-story", order)]],
        menu_of=ctx.reader_id,
    )


def several_question(ctx: ViewContext, commands: Sequence[GiveReward]) -> Message:
    """One order makes one command, so the button carries an order for each reward."""
    orders = "\n".join(f"/reward {' '.join(_spelled(each, sure=True).split())}" for each in commands)
    return message(
        ctx.say("rewards-each"),
        *(line for each in commands for line in (_summary(ctx, each), *_waste_lines(ctx, each))),
        rows=[[ctx.button("all-at-once", orders)]],
        menu_of=ctx.reader_id,
    )


def reward_menu(ctx: ViewContext, command: GiveReward) -> Message:
    reward, campaign = command.reward, ctx.campaign
    experience = [
        ctx.button("reward-xp", f"reward some {_spelled(command, xp=xp)}", xp=xp)
        for xp in range(MOST_XP + 1)
        if xp != reward.xp
    ]
    richer = {each: pool.nonzero(pool.total([reward.motivation, {each: _STEP}])) for each in Currency}
    motivation = [
        ctx.labelled(
            f"+{_STEP} {ctx.currency(each)}",
            f"reward some {_spelled(command, motivation=richer[each])}",
        )
        for each in Currency
    ]
    final = f"reward {_spelled(command, sure=True)}"
    return message(
        title(
            ctx.say(
                "reward-title",
                lords=ctx.lords(campaign.names(ventures.rewarded_with(campaign, command.seats))),
            )
        ),
        f"{capital(reward_phrase(ctx, reward) or ctx.say('spoil-nothing'))}.",
        *_waste_lines(ctx, command),
        "",
        ctx.say("reward-how"),
        folded(ctx.say("reward-typed")),
        rows=[
            [ctx.button("reward-give", final)],
            experience,
            *grid(motivation),
            [
                ctx.button("reward-creature", f"reward some species {_spelled(command)} page 1"),
                ctx.button("back", "queue"),
            ],
        ],
        question=ctx.question(f"{final}: {{}}"),
        menu_of=ctx.reader_id,
    )


def species_menu(ctx: ViewContext, so_far: str, page: int, species: list[str]) -> Message:
    """A menu of species to add to a reward.

    `so_far` is the reward as buttons spell it. Enemies are left out, since the group may be looking.
    """
    reward, colon, story = so_far.partition(": ")

    def button(key: str) -> Button:
        return ctx.labelled(
            capital(ctx.species(key)), f"reward some {reward}, creatures 1 {key}{colon}{story}"
        )

    keys = [key for key in species if ctx.rules.creatures[key].role == "minion"]
    _, rows = paged(ctx, keys, page, f"reward some species {so_far}", button, f"reward some {so_far}")
    return message(ctx.say("reward-which-creature"), rows=rows, menu_of=ctx.reader_id)


@event_view(RewardGiven, Audience.PUBLIC)
def reward_given(ctx: ViewContext, event: RewardGiven) -> Message:
    given, seated = event.given, ctx.campaign.seated()
    key = "reward-ends" if given.venture else "reward-given"
    heading = ctx.say(key, number=given.venture or 0, lords=ctx.lords(given.players))
    return message(
        calling(heading, dict.fromkeys(seated[seat] for seat in given.players if seat in seated)),
        given.narration or None,
        *spoils_lines(ctx, given.spoils),
        *pool_lines(ctx, event.pool),
    )
