"""Trying a bundle out on copies, which is the surest way to find what is amiss in it."""

import _thread
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from itertools import chain

from pydantic import ValidationError

from bot.cli.transfer.bundle import Bundle, Save
from bot.cli.transfer.documents import Flaw
from bot.runtime.games.chronicle import source_of
from bot.views import jobs
from bot.views.army.roster import army_view
from bot.views.audience import Audience
from bot.views.chronicle.source import chronicle_view
from bot.views.context import ViewContext
from bot.views.master.desk import desk_view
from bot.views.registry import EVENT_VIEWS, audience_of
from bot.views.turn.status import orders_view, status_view
from content.rulebook import bundled_rulebook
from content.texts import voice
from engine.campaign.command import CommandContext
from engine.campaign.execute import execute
from engine.campaign.lords.seats import Begin
from engine.campaign.projects.rules import rules_of
from engine.campaign.state import Band, Campaign, Creature, Force, Lord
from engine.campaign.turn.closing import Close
from engine.dice import Dice
from engine.refusal import Refusal
from engine.rulebook import Rulebook
from storage.journal import Excerpt

LEEWAY = 4
"""How many times the bundled number a campaign's own may be. Limits are what keeps a close short."""
LONGEST_TRIAL = 120.0
"""In seconds. The largest close that the rules allow takes a few."""


def rehearse(bundle: Bundle) -> None:
    contents = [_content(f"contents.{at}", each) for at, each in enumerate(bundle.contents)]
    bundle.contents = [each.model_dump_json() for each in contents]
    now = bundle.campaign.console_clock or datetime.now(UTC)
    ctx = _play("campaign", bundle.campaign, contents, now)
    for at, checkpoint in enumerate(bundle.checkpoints):
        _play(f"checkpoints.{at}", checkpoint, contents, now)
    entries = [Excerpt(at, it.turn, it.at, it.kind, it.document) for at, it in enumerate(bundle.journal)]
    with _trying("journal", "it cannot be told"):
        source = source_of(bundle.campaign.title, entries, ctx.campaign.turn, whole=True)
        jobs.finish(chronicle_view(ctx, source).model_dump_json())


def _content(place: str, document: str) -> Rulebook:
    with _trying(place, "it cannot be read"):
        rules = Rulebook.model_validate_json(document)
    for section in ("campaign", "battle", "projects", "season"):
        for name, ours in getattr(bundled_rulebook(), section) if getattr(rules, section) else ():
            if type(ours) is int and getattr(getattr(rules, section), name) > LEEWAY * max(1, ours):
                raise Flaw(f"{place}.{section}.{name}", f"it is far above the usual {ours}")
    return rules


def _play(place: str, save: Save, contents: list[Rulebook], now: datetime) -> ViewContext:
    """Shows the campaign, and closes its turn."""
    if save.content >= len(contents):
        raise Flaw(place, f"it names content {save.content}, which the file does not have")
    campaign, content = Campaign.model_validate_json(save.document), contents[save.content]
    with _trying(place, "it cannot be played"):
        _check_sizes(place, campaign, content)
        shown = ViewContext(
            voice(None), rules_of(campaign, content), campaign, now, campaign.master, private=True
        )
        for view in (status_view, army_view, orders_view, desk_view):
            view(shown)
        ctx = CommandContext(campaign.model_copy(deep=True), content, Dice(0), now)
        for command in (Begin(), Close(), Close()):  # the second sees out a battle that the first has paused
            with suppress(Refusal):
                execute(ctx, command)
            told = ViewContext(shown.say, rules_of(ctx.campaign, content), ctx.campaign, now)
            for event in ctx.events:
                if audience_of(event) is Audience.BULLETIN:
                    EVENT_VIEWS[type(event)].view(told, event)
            ctx.events = []
            if isinstance(command, Close) and not ctx.campaign.closing:
                break
    return shown


def _check_sizes(place: str, campaign: Campaign, rules: Rulebook) -> None:
    """What a rehearsal would not survive to report."""
    numbers, pace = rules.campaign, campaign.settings.pace
    forces: list[Force | None] = [
        *campaign.raid,
        *(each.enemy for each in campaign.ventures),
        *(force for each in campaign.board for force in each.enemies),
        *(each.enemy for each in (campaign.closing.encounters if campaign.closing else ())),
    ]
    bands = [force.bands for force in forces if force]
    fighters: list[Lord | Creature | Band] = [*campaign.lords.values(), *campaign.army, *chain(*bands)]
    for what, size, most in (
        ("creatures", len(campaign.army), numbers.largest_army),
        ("waves", len(campaign.raid), numbers.most_waves),
        (
            "enemies in a battle",
            max((sum(it.count for it in each) for each in bands), default=0),
            rules.battle.largest_side,
        ),
        ("as a level", max(each.level for each in fighters), numbers.top_level),
    ):
        if size > most:
            raise Flaw(place, f"it has {size} {what}, and the most is {most}")
    if isinstance(pace, timedelta) and pace < bundled_rulebook().campaign.shortest_turn:
        raise Flaw(place, "its turns are too short")


@contextmanager
def _trying(place: str, trouble: str) -> Iterator[None]:
    try:
        with _at_most(LONGEST_TRIAL):
            yield
    except Flaw:
        raise
    except ValidationError as error:
        raise Flaw.of(place, error) from None
    except Exception as error:
        raise Flaw(place, f"{trouble}: {error!r}") from None


@contextmanager
def _at_most(seconds: float) -> Iterator[None]:
    """Interrupts the block as Ctrl+C would, since Windows has no alarm signal."""
    expired = threading.Event()

    def expire() -> None:
        expired.set()
        _thread.interrupt_main()

    def interrupted(*_: object) -> None:
        raise TimeoutError("it takes too long") if expired.is_set() else KeyboardInterrupt

    timer, usual = threading.Timer(seconds, expire), signal.signal(signal.SIGINT, interrupted)
    try:
        timer.start()
        yield
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, usual)
