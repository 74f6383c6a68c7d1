"""Renders a battle's forecast as text."""

from collections import Counter
from collections.abc import Mapping
from math import ceil

from bot.chat.message import Line, title
from bot.views.battle.context import BANNERS, BattleContext
from content.texts import Voice
from engine.battle.forecast import Chance, Forecast
from engine.battle.setup.muster import SIDES, Muster, Side
from engine.species import Counts

_BAR = 10
_VERDICTS = ((0.95, "sure"), (0.65, "good"), (0.35, "even"), (0.05, "poor"), (0, "doomed"))
_MOST_LISTED = 8


def odds(
    ctx: BattleContext, forecast: Forecast, muster: Muster, with_asker: Chance | None = None
) -> list[Line]:
    """The lines of a battle's forecast.

    `muster` is the one that was forecast. `with_asker` is the chance if whoever asks joins it.
    """
    say, win = ctx.say, forecast.chance("dungeon")
    lines = [
        say("odds-defeat", chance=percent(forecast.chance("enemy"))),
        *([say("odds-draw", chance=percent(forecast.chance("draw")))] if forecast.wins["draw"] else []),
        "",
        *(line for side in SIDES for line in _losses(ctx, forecast, muster, side)),
        *_lords(ctx, forecast, muster),
        "",
        say("odds-runs", runs=forecast.runs, rounds=tenths(ctx.say, forecast.rounds / forecast.runs)),
    ]
    if percent(win)[0].isdigit():
        lines[-1] += f" {say('odds-confidence')}"
    return [*headline(say, win, with_asker), *(Line(text=text) for text in lines)]


def headline(say: Voice, win: Chance, with_asker: Chance | None, key: str = "odds-title") -> list[Line]:
    """The chance with its margin, as a figure, a bar and a verdict."""
    filled = round(win.share * _BAR)
    lines = [
        f"{BANNERS['dungeon'] * filled}{'⚪' * (_BAR - filled)}",
        say("odds-verdict", verdict=next(name for least, name in _VERDICTS if win.share >= least)),
        *([say("odds-with-you", chance=percent(with_asker))] if with_asker else []),
    ]
    return [title(say(key, chance=with_margin(win))), *(Line(text=text) for text in lines)]


def _losses(ctx: BattleContext, forecast: Forecast, muster: Muster, side: Side) -> list[str]:
    losses = forecast.species_losses[side]
    came = Counter(each.species for each in muster.army(side).combatants if each.species in losses)
    return loss_lines(ctx, side, losses, came)


def loss_lines(ctx: BattleContext, side: Side, losses: Mapping[str, float], came: Counts) -> list[str]:
    if not came:
        return []
    lost = tenths(ctx.say, sum(losses.values()))
    total = ctx.say("odds-losses", side=side, lost=lost, of=sum(came.values()))
    worst = sorted(losses, key=lambda species: -losses[species])[:_MOST_LISTED]
    return [
        f"{BANNERS[side]} {total}",
        *(
            ctx.say("odds-species", name=ctx.species(id), lost=tenths(ctx.say, losses[id]), of=came[id])
            for id in worst
        ),
    ]


def _lords(ctx: BattleContext, forecast: Forecast, muster: Muster) -> list[str]:
    everyone = (each for side in SIDES for each in muster.army(side).combatants)
    return [
        ctx.say(
            "odds-lord",
            name=ctx.own_name(lord.id) or ctx.species(lord.species),
            chance=percent(forecast.lords_down[lord.id]),
        )
        for lord in everyone
        if lord.id in forecast.lords_down
    ][:_MOST_LISTED]


def percent(chance: Chance) -> str:
    """A chance as a percentage. Sampled battles cannot show anything to be impossible, or certain."""
    if chance.share < 0.01:
        return "<1%"
    # Halves go to the even side exactly, so that a chance and its opposite add up to 100.
    return ">99%" if chance.share > 0.99 else f"{round(round(chance.share * 100, 6))}%"


def with_margin(chance: Chance) -> str:
    figure = percent(chance)
    return f"{figure} (±{ceil(chance.margin * 100)}%)" if figure[0].isdigit() else figure


def tenths(say: Voice, number: float) -> str:
    whole, part = divmod(round(number * 10), 10)
    return say("odds-decimal", whole=whole, tenths=part) if part else str(whole)
