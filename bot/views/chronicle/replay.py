"""HTML for a battle's replay. Radio buttons step through it, so it needs no script.

As it opens, it shows the first frame and under it the words of all the others. So it tells the whole battle
where nothing can be pressed. Once a round is chosen, only that round's field and words are shown.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import get_args

from bot.chat.message import capital
from bot.views.battle.context import BANNERS, BattleContext
from bot.views.battle.course import blow
from bot.views.chronicle.markup import Html, Part, joined, tag
from engine.battle.reports.replay import Frame, Squad, Turnover
from engine.battle.reports.story_data import Story, Stroke
from engine.battle.reports.wording import POOLS, blow_pools, blow_slot
from engine.battle.setup.muster import FRONT, REAR, SIDES, Side

_GONE = ("dead", "captured", "fled")
_FACELESS = "👤"
_MIXED = "👥"


def replay_html(ctx: BattleContext, story: Story, frames: Sequence[Frame], id: str) -> Html:
    """A battle's replay for the chronicle. `id` must be the only one of its kind on the page."""
    return _Replay(ctx, story, frames, id).html()


class _Replay:
    def __init__(self, ctx: BattleContext, story: Story, frames: Sequence[Frame], id: str) -> None:
        self._ctx, self._say, self._story, self._frames, self._id = ctx, ctx.say, story, frames, id
        self._heard = Counter(story.wordings.values())
        squads = [squad for frame in frames for side in SIDES for squad in frame.squads[side]]
        self._portraits = {it.species: self._portrait(it.species) for it in squads}
        self._lords = {str(seat): _in_colour(it) for seat, it in ctx.rules.campaign.lord_portraits.items()}
        self._kinds = dict.fromkeys(it.species for it in squads if not ctx.own_name(it.who))
        self._faces = Counter(self._portraits[species] for species in self._kinds)

    def html(self) -> Html:
        keyed = (species for species in self._kinds if self._faces[self._portraits[species]] == 1)
        key = (tag("span", f"{self._portraits[it]}\u00a0{self._species(it)}") for it in keyed)
        return tag("div.replay", *map(self._step, range(len(self._frames))), tag("p.key", *key))

    def _step(self, number: int) -> Html:
        frame, before = self._frames[number], self._frames[max(0, number - 1)]
        heading = self._heading(number)
        checked = {} if number else {"checked": ""}
        field = tag(
            "div.frame",
            self._controls(number, heading),
            *(self._side(side, frame, before) for side in reversed(SIDES)),
        )
        return joined(
            tag(
                "input", type="radio", name=self._id, id=f"{self._id}-{number}", aria_label=heading, **checked
            ),
            field,
            tag("p.told", tag("b", heading), " ", " ".join(self._words(frame))) if number else None,
        )

    def _heading(self, number: int) -> str:
        if not number:
            return self._say("replay-opening")
        first, last = self._frames[number - 1].round + 1, self._frames[number].round
        return self._say("replay-rounds" if first < last else "replay-round", first=first, last=last)

    def _controls(self, number: int, heading: str) -> Html:
        end = len(self._frames) - 1

        def to(target: int, sign: str) -> Html:
            if target == number or not 0 <= target <= end:
                return tag(f"i.{sign}")
            return tag(f"label.{sign}", **{"for": f"{self._id}-{target}"})

        back, on = (to(0, "first"), to(number - 1, "back")), (to(number + 1, "next"), to(end, "last"))
        return tag("div.controls", *back, tag("b", heading), *on)

    def _side(self, side: Side, frame: Frame, before: Frame) -> Html:
        """From its front rank outwards. The stylesheet turns the enemy's over, so that the fronts meet."""
        squads = frame.squads[side]
        standing = sum(it.size for it in squads if it.place not in _GONE)
        count = self._say("picture-left", left=standing, count=sum(it.size for it in squads))
        rows = []
        for place in (*range(FRONT, REAR + 1), *_GONE):
            if here := [self._token(it, before.squads[side]) for it in squads if it.place == place]:
                label = self._say(f"replay-{place}") if place in _GONE else str(place)
                rows.append(tag("div.gone" if place in _GONE else "div.rank", tag("small", label), *here))
        banner = tag("b", f"{BANNERS[side]} {self._say('battle-side', side=side)}")
        return tag(f"div.host.{'theirs' if side == 'enemy' else 'ours'}", *rows, tag("p", banner, " ", count))

    def _token(self, squad: Squad, before: Sequence[Squad]) -> Html:
        """A portrait, with a count or a name, its HP, and what has changed since the frame before."""
        face, name = self._portraits[squad.species], self._ctx.own_name(squad.who)
        face = self._lords.get(squad.who, face)
        if not name and self._faces[face] > 1:
            name = self._species(squad.species)
        shown: list[Part] = [face, tag("small", f"×{squad.size}") if squad.size > 1 else None]
        if squad.place in _GONE:
            more = squad.size - sum(it.size for it in before if it[:3] == squad[:3])
            shown += [
                tag("bdi", name) if name else None,
                tag("em", f"+{more}") if 0 < more < squad.size else None,
            ]
            return tag("span.new" if more > 0 else "span", *shown)
        shown.append(_bar(squad))
        if squad.who:
            change = squad.hp - next((it.hp for it in before if it.who == squad.who), squad.hp)
            shown.append(tag("small", f"{squad.hp}/{squad.max_hp}"))
            if change:
                shown.append(tag("em.healed", f"+{change}") if change > 0 else tag("em", f"−{-change}"))
        return tag("span", *shown, tag("bdi", name) if name else None)

    def _words(self, frame: Frame) -> Iterator[str]:
        say = self._say
        yield from (f"{capital(self._blow(stroke))}." for stroke in frame.strokes)
        for side in SIDES:
            counts = frame.turnover.get(side, {})
            # A fall that has just been told needs no counting.
            told = sum(it.victim.side == side and it.result != "wounded" for it in frame.strokes)
            if counts and counts != {"fell": told}:
                listed = (
                    say(f"replay-count-{it}", count=counts[it]) for it in get_args(Turnover) if it in counts
                )
                yield say("replay-turnover", side=side, counts=", ".join(listed))
        if not (frame.strokes or frame.turnover):
            yield say("replay-quiet")
        if frame is self._frames[-1]:
            yield f"{say('roll-ended', winner=self._story.winner, out_of_time=int(self._story.out_of_time))}."

    def _blow(self, stroke: Stroke) -> str:
        """In the report's words if it has the same stroke, and otherwise in the least used that fit."""
        lines = [(pool, number) for pool in reversed(blow_pools(stroke)) for number in range(POOLS[pool])]
        start = self._story.attacks % len(lines)
        freshest = min(lines[start:] + lines[:start], key=self._heard.__getitem__)
        line = self._story.wordings.get(blow_slot(stroke), freshest)
        self._heard[line] += 1
        return blow(self._ctx, stroke, line)

    def _portrait(self, species: str) -> str:
        known = self._ctx.rules.creatures.get(species)
        return _in_colour((known and known.portrait) or (_FACELESS if species else _MIXED))

    def _species(self, species: str) -> str:
        return self._ctx.species(species) if species else self._say("picture-others")


def _in_colour(emoji: str) -> str:
    """The selector keeps a text font from drawing it in outline."""
    return f"{emoji}\ufe0f" if len(emoji) == 1 else emoji


def _bar(squad: Squad) -> Html:
    """The HP of those who stand. Neither a scratch nor a last hit point is rounded away."""
    if squad.hp >= squad.max_hp:
        return tag("i")
    share = max(5, min(95, 100 * squad.hp // max(1, squad.max_hp)))
    return tag("i.low" if share < 50 else "i", style=f"--hp:{share}%")
