"""Builds the data for a picture of both formations: groups of fighters and their captions."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import get_args

from bot.chat.message import Picture
from bot.views.battle.context import BattleContext
from bot.views.battle.ranks import riders_by_mount
from bot.views.pictures.formation_data import Face, FormationData, SideData, Squad, Token
from bot.views.portraits import Portrait, portrait_of
from engine.battle.outcome import Fate, Outcome, Post, Record
from engine.battle.setup.muster import FRONT, REAR, Side

_LONGEST_RANK_APART = 14
_WIDEST_SQUAD_APART = 7
"""Beyond either, alike fighters share a counted token."""
_MOST_TOKENS = 6
_MOST_SQUADS_IN_FRONT, _MOST_SQUADS_BEHIND = 15, 6
_MOST_RIDERS = 3
_FATES: tuple[Fate, ...] = get_args(Fate)


def formation_picture(ctx: BattleContext, posts: Sequence[Post], outcome: Outcome | None = None) -> Picture:
    """A picture of both sides as `posts` has them: at an outcome's `opening`, or in a pause."""
    builder = _PictureBuilder(ctx, posts, outcome.records if outcome else ())
    if outcome:
        heading = ctx.say("picture-outcome", winner=outcome.winner, rounds=outcome.rounds)
    else:
        heading = ctx.say("picture-formations")
    return builder.picture(heading)


class _PictureBuilder:
    def __init__(self, ctx: BattleContext, posts: Sequence[Post], records: Sequence[Record]) -> None:
        self._ctx, self._posts = ctx, posts
        self._riders = riders_by_mount(posts)
        self._portraits = {
            id: portrait_of(id, ctx.rules.creatures, ctx.species) for id in {each.species for each in posts}
        }
        self._at_end = {each.id: each for each in (*posts, *records)}
        self._fates = {
            id: it.fate if isinstance(it, Record) else "standing" for id, it in self._at_end.items()
        }

    def picture(self, heading: str) -> Picture:
        met = set(self._fates.values()) - {"standing"}
        legend = {fate: self._ctx.say(f"picture-{fate}") for fate in _FATES if fate in met}
        plan = FormationData(
            heading=heading,
            hosts=(self._host("enemy"), self._host("dungeon")),
            legend=legend,
        )
        return Picture(
            name="battle.png", kind="formation", data=plan.model_dump(mode="json", exclude_defaults=True)
        )

    def _host(self, side: Side) -> SideData:
        say = self._ctx.say
        posts = [each for each in self._posts if each.side == side]
        left = sum(self._fates[each.id] == "standing" for each in posts)
        ranks = {
            rank: [each for each in posts if each.rank == rank and not each.rides]
            for rank in range(FRONT, REAR + 1)
        }
        return SideData(
            side=side,
            name=say("battle-side", side=side),
            strength=say(
                "picture-strength" if left == len(posts) else "picture-left", left=left, count=len(posts)
            ),
            ranks={rank: self._squads(standing) for rank, standing in ranks.items() if standing},
        )

    def _squads(self, rank: Sequence[Post]) -> tuple[Squad, ...]:
        most = _MOST_SQUADS_IN_FRONT if rank[0].rank == FRONT else _MOST_SQUADS_BEHIND
        with_levels = len(self._groups(rank, with_levels=True)) <= most
        groups = self._groups(rank, with_levels)
        named = groups if len(groups) <= most else groups[: most - 1]
        squads = [
            Squad(caption=self._caption(alike, with_levels), tokens=self._tokens(alike, len(rank)))
            for alike in named
        ]
        if rest := [each for alike in groups[len(named) :] for each in alike]:
            everyone = [*rest, *self._carried_by(rest)]
            tokens = _counted(Token(face=Face(emblem="crowd", fate=self._fates[it.id])) for it in everyone)
            squads.append(Squad(caption=self._ctx.say("picture-others"), tokens=tokens))
        return tuple(squads)

    def _groups(self, rank: Sequence[Post], with_levels: bool) -> list[list[Post]]:
        """Lords first and then the most numerous, so that they are the last to be left out."""
        groups = defaultdict(list)
        for each in rank:
            groups[each.species, self._caption([each], with_levels)].append(each)

        def precedence(alike: list[Post]) -> tuple[bool, int]:
            lordly = any(self._ctx.is_lord(it.species) for it in (alike[0], *self._riders[alike[0].id]))
            return not lordly, -len(alike)

        return sorted(groups.values(), key=precedence)

    def _caption(self, alike: Sequence[Post], with_levels: bool) -> str:
        ctx, first = self._ctx, alike[0]
        name = ctx.own_name(first.id) or ctx.counted(first.species, len(alike))
        if with_levels and first.level > 1 and not ctx.own_name(first.id):
            name = ctx.say("battle-of-level", who=name, level=first.level)
        riders = Counter((ctx.own_name(it.id), it.species) for it in self._carried_by(alike))
        carried = (player or ctx.counted(species, count) for (player, species), count in riders.items())
        return " + ".join([name, *carried])

    def _carried_by(self, mounts: Sequence[Post]) -> list[Post]:
        return [rider for mount in mounts for rider in self._riders[mount.id]]

    def _tokens(self, alike: Sequence[Post], in_rank: int) -> tuple[Token, ...]:
        width = len(alike) * self._ctx.rules.creatures[alike[0].species].size
        if len(alike) == 1 or (in_rank <= _LONGEST_RANK_APART and width <= _WIDEST_SQUAD_APART):
            return _by_fate(self._token(each, self._riders[each.id], with_health=True) for each in alike)
        tokens = _counted(self._token(each, self._riders[each.id]) for each in alike)
        if len(tokens) <= _MOST_TOKENS:
            return tokens
        # Mounts and riders have met too many pairs of fates, so each is counted alone.
        return tuple(
            token
            for part in (alike, self._carried_by(alike))
            for token in _counted(self._token(each, []) for each in part)
        )

    def _token(self, post: Post, riders: Sequence[Post], with_health: bool = False) -> Token:
        faces = [self._face(rider, with_health) for rider in riders]
        faces.sort(key=lambda face: (face.emblem != "crown", _FATES.index(face.fate)))
        size = self._ctx.rules.creatures[post.species].size
        return Token(face=self._face(post, with_health), size=size, riders=tuple(faces[:_MOST_RIDERS]))

    def _face(self, post: Post, with_health: bool) -> Face:
        at_end, fate = self._at_end[post.id], self._fates[post.id]
        health = round(at_end.hp / at_end.max_hp, 2) if with_health and fate == "standing" else 1
        portrait = self._portraits[post.species]
        if not self._ctx.is_lord(post.species):
            return Face(portrait=portrait, fate=fate, health=health)
        own = {str(seat): it for seat, it in self._ctx.rules.campaign.lord_portraits.items()}.get(post.id)
        return Face(
            portrait=Portrait(emoji=own) if own else portrait, emblem="crown", fate=fate, health=health
        )


def _by_fate(tokens: Iterable[Token]) -> tuple[Token, ...]:
    return tuple(sorted(tokens, key=lambda token: _FATES.index(token.face.fate)))


def _counted(tokens: Iterable[Token]) -> tuple[Token, ...]:
    return _by_fate(token.model_copy(update={"count": count}) for token, count in Counter(tokens).items())
