"""Chooses the lines that a battle's story is told in: those that are true of it, and that are not yet worn.

A story has slots, such as its closing line. What happened decides which pools of lines fit a slot, and a
campaign remembers which lines it has heard. The words are the texts `line-<pool>`, numbered from 0.
"""

from collections.abc import Iterator, Sequence

from engine.battle.reports.story_data import Figure, Story, Stroke, Wording

_KILLINGS = {"slashing": 4, "blunt": 4, "piercing": 4, "fire": 2, "acid": 2, "cold": 2, "holy_water": 2}
_BLOWS = {"caught": 4, "slain": 6, **_KILLINGS}
POOLS = {
    **_BLOWS,
    "first": 8, "last": 8,
    "head-start": 4, "upset": 4, "tipped": 5, "comeback": 5, "foregone": 6,
    "best-enemy": 4, "best-dead": 4, "best-captured": 2, "best-fled": 2, "lord-idle": 5, "lord-fled": 4,
    "won": 8, "flawless": 6, "victory": 6, "pyrrhic": 5, "lone-won": 4, "home": 4, "away": 4, "wave": 4,
    "swift": 4, "long": 4, "rout": 4, "prisoners": 4, "outnumbered": 3,
    "lost": 6, "defeat": 5, "lone-lost": 4, "ran": 4, "crushed": 3, "costly": 3,
    "champion-fell": 5, "champion-caught": 3, "champion-won": 3, "mourned": 4, "lord-down": 4,
    "stalemate": 3, "mutual": 3, "unopposed": 3, "undefended": 4, "forestalled": 3,
}  # fmt: skip
"""How many lines each pool has. Stories store a line's number, so a new one goes at the end."""

_RUINOUS = 0.6
"""The share of an army whose loss spoils a victory."""
_LONG = 7
"""Rounds."""
_FIRST_LINES = 3
"""A story that was stored with no wordings was told in one of so many."""


def choose(story: Story, heard: Sequence[Wording]) -> dict[str, Wording]:
    """Picks a line for each of a story's slots: one not yet heard, or else the one heard longest ago."""
    age = {line: place for place, line in enumerate(heard)}
    chosen: dict[str, Wording] = {}
    for slot, pools in slots(story).items():
        lines = [[(pool, number) for number in range(POOLS[pool])] for pool in pools]
        # The pool that is least drawn on, so that one topic's jokes do not come in a row.
        fresh = max(lines, key=lambda pool: sum(line not in age for line in pool) / len(pool))
        if unheard := [line for line in fresh if line not in age]:
            chosen[slot] = unheard[story.attacks % len(unheard)]
        else:
            chosen[slot] = min((line for pool in lines for line in pool), key=age.__getitem__)
        age[chosen[slot]] = len(heard) + len(chosen)
    return chosen


def after(story: Story, heard: Sequence[Wording]) -> list[Wording]:
    """What has been heard once the story is told, the latest last. No line is in it twice."""
    told = dict.fromkeys(story.wordings.values())
    return [*(line for line in heard if line not in told), *told]


def wordings(story: Story) -> dict[str, Wording]:
    """The story's own, or for one that was stored with none, the lines that it was first told in."""
    return story.wordings or {
        slot: (pool, 0 if pool in _BLOWS else story.attacks % min(_FIRST_LINES, POOLS[pool]))
        for slot, (*_, pool) in slots(story).items()
    }


def slots(story: Story) -> dict[str, list[str]]:
    """The pools that fit each slot, the earlier preferred. A story with no wordings draws on the last."""
    found = {"moral": list(_morals(story))}
    first, turn, last = story.first_blood, story.turning_point, story.last_stroke
    if first and first.round == 1:
        found["first"] = ["first"]
    if last and last != first:
        found["last"] = ["last"]
    if turn:
        # Before round 1 there has been no fighting to be even or behind in.
        early = {"tipped": "head-start", "comeback": "upset"} if turn.round == 1 else {}
        found["turn"] = [early.get(turn.kind, turn.kind)]
    lords = [lord.who for lord in story.lords]
    for stroke in (first, turn.stroke if turn else None, *story.named_falls, last):
        if stroke and stroke.result != "wounded" and stroke.victim not in lords:
            found[blow_slot(stroke)] = blow_pools(stroke)
    if (best := story.best) and (best.who.side == "enemy" or best.fate != "standing"):
        found["best"] = ["best-enemy" if best.who.side == "enemy" else f"best-{best.fate}"]
    for lord in story.lords:
        if not (lord.kills or lord.damage or lord.healed):
            found[f"idle {lord.who.id}"] = ["lord-idle"]
        if lord.fate == "fled":
            found[f"fled {lord.who.id}"] = ["lord-fled"]
    return found


def blow_slot(stroke: Stroke) -> str:
    return f"{stroke.round} {stroke.by.id} {stroke.victim.id}"


def blow_pools(stroke: Stroke) -> list[str]:
    if stroke.result == "captured":
        return ["caught"]
    return ["slain", stroke.damage_type] if stroke.damage_type in _KILLINGS else ["slain"]


def subjects(story: Story) -> dict[str, Figure]:
    """The character whom each pool's lines name. A pool with nobody to name is left out."""
    ours, theirs = story.tolls["dungeon"], story.tolls["enemy"]
    gone = (*theirs.dead.named, *theirs.captured.named, *theirs.fled.named)
    gone += theirs.turned.named if theirs.turned else ()
    victors = [it for it in story.sides["enemy"].named if it not in gone]
    found = {
        "champion-fell": theirs.dead.named if story.winner == "dungeon" else (),
        "champion-caught": theirs.captured.named if story.winner == "dungeon" else (),
        "champion-won": victors if story.winner == "enemy" else (),
        "mourned": ours.dead.named,
        "lord-down": ours.dead.lords,
    }
    return {pool: figures[0] for pool, figures in found.items() if figures}


def _morals(story: Story) -> Iterator[str]:
    ours, theirs = story.tolls["dungeon"], story.tolls["enemy"]
    if story.winner == "draw":
        yield "stalemate" if story.out_of_time else "mutual"
    elif not story.rounds and story.winner == "dungeon":
        yield "forestalled" if theirs.dead.size else "unopposed"
    elif not story.rounds and not ours.dead.size:
        yield "undefended"
    else:
        yield from subjects(story)
        fitting = _of_victory(story) if story.winner == "dungeon" else _of_defeat(story)
        yield from (pool for pool, fits in fitting.items() if fits)


def _of_victory(story: Story) -> dict[str, bool]:
    army, ours, theirs = story.sides["dungeon"], story.tolls["dungeon"], story.tolls["enemy"]
    lost, alone = ours.dead.size + ours.captured.size, army.size == len(army.lords)
    ruined = is_ruined(story.lost.get("dungeon", lost), army.size)
    return {
        "wave": story.setting == "wave",
        "rout": theirs.fled.size > max(1, theirs.dead.size + theirs.captured.size),
        "prisoners": theirs.captured.size > 1 and 4 * theirs.captured.size >= story.sides["enemy"].size,
        "outnumbered": story.sides["enemy"].size >= 2 * army.size + 2 and not ruined,
        "swift": story.rounds == 1 and not ruined,
        "long": story.rounds >= _LONG,
        "home": story.setting == "home" and not ruined,
        "away": story.setting == "away" and not ruined,
        "won": story.setting != "wave" or ruined,
        "lone-won": alone and not lost,
        "victory": not (ruined or ours.dead.named or ours.dead.lords or alone) and ours.dead.size > 1,
        "pyrrhic": ruined and not alone and story.setting != "wave",
        "flawless": not (alone or lost or ours.levels_lost or ours.rose.size or ours.fled.size),
    }


def _of_defeat(story: Story) -> dict[str, bool]:
    army, ours = story.sides["dungeon"], story.tolls["dungeon"]
    alone = army.size == len(army.lords)
    return {
        "costly": is_ruined(story.lost.get("enemy", 0), story.sides["enemy"].size),
        "crushed": story.rounds == 1 and ours.dead.size > ours.fled.size,
        "ran": ours.fled.size > ours.dead.size + ours.captured.size,
        "lost": True,
        "lone-lost": alone,
        "defeat": ours.dead.size > len(ours.dead.lords) and not alone,
    }


def is_ruined(lost: int, size: int) -> bool:
    return lost > 0 and lost >= size * _RUINOUS
