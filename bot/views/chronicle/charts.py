"""The chronicle's charts of the Dungeon from turn to turn, as inline SVG.

The words stand outside the drawings, which can then stretch to any screen.
"""

from collections.abc import Sequence
from itertools import groupby

from bot.views.chronicle.markup import Html, joined, tag
from bot.views.context import ViewContext
from engine.campaign.state.summary import Fought, HeartStruck
from engine.campaign.turn.closing import TurnClosed
from engine.motivation import CURRENCY_OF, Currency, Seat

_HEIGHT = 100
_MOST_COLUMNS_APART = 40


def charts(ctx: ViewContext, closes: Sequence[TurnClosed]) -> Html:
    return joined(
        _motivation(ctx, closes),
        _army(ctx, closes),
        _levels(ctx, closes),
        _threat(ctx, closes) if closes[-1].threat is not None else None,
    )


def _motivation(ctx: ViewContext, closes: Sequence[TurnClosed]) -> Html:
    capacities = {each: [close.pool[each].capacity for close in closes] for each in Currency}
    held = {
        each: [close.pool[each].capacity - close.pool[each].free for close in closes] for each in Currency
    }
    top = max(max(series) for series in (*capacities.values(), *held.values()))
    panels = [
        _panel(
            ctx,
            closes,
            each,
            ctx.currency(each),
            f"{held[each][-1]} / {capacities[each][-1]}",
            top,
            _columns("pale", capacities[each], top),
            _columns("solid", held[each], top),
        )
        for each in Currency
    ]
    return _figure(ctx, "motivation", *panels)


def _army(ctx: ViewContext, closes: Sequence[TurnClosed]) -> Html:
    sizes = [sum(close.army.values()) for close in closes]
    with_fallen = [
        size + sum(sum(each.lost.values()) for each in close.summary.happenings if isinstance(each, Fought))
        for size, close in zip(sizes, closes, strict=True)
    ]
    top, name = max(with_fallen), ctx.say("chart-army-size")
    layers = _columns("pale", with_fallen, top), _columns("solid", sizes, top)
    return _figure(ctx, "army", _panel(ctx, closes, "army.wide", name, str(sizes[-1]), top, *layers))


def _levels(ctx: ViewContext, closes: Sequence[TurnClosed]) -> Html:
    levels = {seat: [close.levels[seat] for close in closes] for seat in Seat}
    top = max(map(max, levels.values()))
    panels = [
        _panel(
            ctx,
            closes,
            CURRENCY_OF[seat],
            ctx.seat(seat),
            str(series[-1]),
            top,
            _columns("solid", series, top),
        )
        for seat, series in levels.items()
    ]
    return _figure(ctx, "levels", *panels)


def _threat(ctx: ViewContext, closes: Sequence[TurnClosed]) -> Html:
    threats = [close.threat or 0 for close in closes]
    top = max(1, *threats)
    struck = [
        top * any(isinstance(each, HeartStruck) for each in close.summary.happenings) for close in closes
    ]
    layers = _columns("solid", threats, top), _columns("wound", struck, top)
    name = ctx.say("chart-threat-size")
    return _figure(ctx, "threat", _panel(ctx, closes, "threat.wide", name, str(threats[-1]), top, *layers))


def _figure(ctx: ViewContext, name: str, *panels: Html) -> Html:
    caption = tag("figcaption", tag("h3", ctx.say(f"chart-{name}")), ctx.say(f"chart-{name}-key"))
    return tag("figure", caption, tag("div.panels", *panels))


def _panel(
    ctx: ViewContext,
    closes: Sequence[TurnClosed],
    classes: str,
    name: str,
    latest: str,
    top: int,
    *layers: Html,
) -> Html:
    first, last = closes[0].summary.turn, closes[-1].summary.turn
    drawing = tag(
        "svg",
        *layers,
        viewBox=f"0 0 {len(closes)} {_HEIGHT}",
        preserveAspectRatio="none",
        role="img",
        aria_label=f"{name}: {latest}",
    )
    turns = (tag("span", ctx.say("chart-turn", turn=turn)) for turn in dict.fromkeys((first, last)))
    return tag(
        f"div.panel.{classes}",
        tag("div.ends", tag("span", name), tag("b", latest)),
        tag("div.plot", tag("small", str(top)), drawing),
        tag("small.ends", *turns),
    )


def _columns(style: str, values: Sequence[int], top: int) -> Html:
    """A column for each turn. When there are many they touch, and equal neighbours are drawn as one."""
    apart = len(values) <= _MOST_COLUMNS_APART
    runs = (
        [(value, 1) for value in values]
        if apart
        else [(value, len(list(run))) for value, run in groupby(values)]
    )
    gap, left, path = 0.08 if apart else 0, 0, []
    for value, width in runs:
        if value > 0:
            path.append(
                f"M{left + gap:g} {_HEIGHT}v-{_HEIGHT * value / top:.1f}h{width - 2 * gap:g}V{_HEIGHT}z"
            )
        left += width
    return tag(f"path.{style}", d="".join(path))
