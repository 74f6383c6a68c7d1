"""`keeper battle`: one battle from a file, or the odds over many."""

import json
import secrets
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic
from typing import Any

from rich.console import Console
from rich.progress import Progress

from bot.chat.message import Line
from bot.cli.files import contents
from bot.failure import Failure
from bot.views.battle import BattleContext, odds, report, rolls
from content.texts import voice
from content.user_files.battle_file import read_battle
from engine.battle.battle import Battle
from engine.battle.forecast import forecast
from engine.battle.log import LOG
from engine.battle.reports.story import story
from engine.battle.setup.muster import SIDES, Muster
from engine.dice import Dice

PATIENCE = 0.5
"""Seconds after which a run counts as long, and earns a progress bar."""


def run(file: Path, seed: int | None, runs: int | None, as_json: bool, language: str) -> None:
    say = voice(language)
    if runs is not None and runs < 1:
        raise Failure(say("file-no-runs"))
    with contents(file, say) as data:
        rulebook, muster = read_battle(data)
    ctx = BattleContext(say, rulebook)
    if seed is None:
        seed = secrets.randbelow(10**9)
    if runs is None:
        _one_battle(ctx, muster, seed, as_json)
    else:
        _many_battles(ctx, muster, seed, runs, as_json)


def _one_battle(ctx: BattleContext, muster: Muster, seed: int, as_json: bool) -> None:
    battle = Battle.start(ctx.rules, muster, Dice(seed))
    battle.fight()
    outcome = battle.outcome()
    if not as_json:
        # The report goes last, where a terminal leaves it in sight.
        told = report(ctx, story(ctx.rules, outcome, battle.log))
        _print_lines(ctx, [*rolls(ctx, outcome.opening, battle.log), Line(text=""), *told], seed)
        return
    survivors = {
        side: [
            {"id": it.id, "creature": it.species, "level": it.level, "hp": it.hp, "fled": it.fate == "fled"}
            for it in outcome.survivors(side)
        ]
        for side in SIDES
    }
    _print_json(
        winner=outcome.winner,
        rounds=outcome.rounds,
        survivors=survivors,
        attacks=outcome.attacks,
        seed=seed,
        fighters=[
            {"id": it.id, "side": it.side, "creature": it.species, "rank": it.rank, "rides": it.rides}
            for it in outcome.opening
        ],
        log=LOG.dump_python(battle.log, mode="json", exclude_none=True),
    )


def _many_battles(ctx: BattleContext, muster: Muster, seed: int, runs: int, as_json: bool) -> None:
    with _progress_bar(ctx.say("odds-progress"), runs) as progress:
        result = forecast(ctx.rules, muster, runs, Dice(seed), progress)
    if not as_json:
        _print_lines(ctx, odds(ctx, result, muster), seed)
        return
    _print_json(
        runs=result.runs,
        attacks=result.attacks,
        wins=result.wins,
        rounds=result.rounds,
        margin=round(result.chance("dungeon").margin, 4),
        losses={
            side: {species: round(lost, 4) for species, lost in losses.items()}
            for side, losses in result.species_losses.items()
        },
        seed=seed,
    )


@contextmanager
def _progress_bar(label: str, runs: int) -> Iterator[Callable[[int], None] | None]:
    console = Console(stderr=True)
    if not console.is_terminal:
        yield None
        return
    bar = Progress(console=console, transient=True, redirect_stdout=False)
    task = bar.add_task(label, total=runs)
    next_look = monotonic() + PATIENCE

    def advance(done: int) -> None:
        nonlocal next_look
        # Updating Rich at every run would take as long as fighting a duel does.
        if (now := monotonic()) >= next_look:
            next_look = now + 0.1
            bar.update(task, completed=done)
            bar.start()

    try:
        yield advance
    finally:
        if bar.live.is_started:
            bar.stop()


def _print_lines(ctx: BattleContext, lines: Iterable[Line], seed: int) -> None:
    print(*(line.text for line in lines), "", ctx.say("file-seed", seed=str(seed)), sep="\n")


def _print_json(**fields: Any) -> None:
    print(json.dumps(fields))
