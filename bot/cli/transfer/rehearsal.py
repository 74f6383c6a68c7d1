"""Trial run of an import: it shows each save, closes a turn on a copy, and writes the chronicle."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime

from pydantic import ValidationError

from bot.cli.transfer import bounds
from bot.cli.transfer.bundle import Bundle, CrawlRow, Save
from bot.cli.transfer.documents import Flaw
from bot.runtime.games.chronicle import source_of
from bot.views import jobs
from bot.views.army.roster import army_view
from bot.views.audience import Audience
from bot.views.chronicle.source import chronicle_view
from bot.views.context import ViewContext
from bot.views.crawl.board import board
from bot.views.crawl.context import CrawlViewContext
from bot.views.master.desk import desk_view
from bot.views.registry import EVENT_VIEWS, audience_of
from bot.views.turn.status import orders_view, status_view
from content.crawlbook import bundled_crawlbook
from content.texts import voice
from engine.campaign.command import CommandContext
from engine.campaign.execute import execute
from engine.campaign.lords.seats import Begin
from engine.campaign.master.packs import DeckChanged
from engine.campaign.projects.rules import rules_of
from engine.campaign.state import Campaign
from engine.campaign.turn.closing import Close
from engine.crawl.book import Crawlbook, Expansion
from engine.crawl.clock import Tick
from engine.crawl.command import CrawlContext
from engine.crawl.execute import execute as execute_in_crawl
from engine.crawl.renewal import with_numbers
from engine.crawl.state import Tavern
from engine.dice import Dice
from engine.refusal import Refusal
from engine.rulebook import Rulebook
from storage.journal import Excerpt

ROUNDS = 2
"""Of each battle. They run all of its code, and whole ones for every checkpoint could take minutes."""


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
    for at, entry in enumerate(bundle.journal):
        if entry.kind == DeckChanged.__name__:
            with _trying(f"journal.{at}", "it cannot be undone"):
                cards = Expansion.model_validate_json(DeckChanged.model_validate_json(entry.document).before)
                bounds.check_cards(f"journal.{at}", cards)
                bundled_crawlbook().extended(cards)
    for at, crawl in enumerate(bundle.crawls):
        with _trying(f"crawls.{at}", "it cannot be played"):
            _crawl(f"crawls.{at}", crawl, ctx)


def _crawl(place: str, row: CrawlRow, shown: ViewContext) -> None:
    """Gives the row this bot's numbers, shows its board, and lets its next wait run out on a copy."""
    tavern, book = Tavern.model_validate_json(row.document), Crawlbook.model_validate_json(row.book)
    bounds.check_cards(place, book.beyond(bundled_crawlbook()))
    book = with_numbers(tavern, book, bundled_crawlbook().numbers)
    bounds.check_tavern(place, tavern, book)
    book.extended(bundled_crawlbook())  # as the next crawl will
    row.document, row.book = tavern.model_dump_json(), book.model_dump_json()
    if wake_at := tavern.wake_at:
        board(CrawlViewContext(**vars(shown), book=book, tavern=tavern), [])
        execute_in_crawl(CrawlContext(tavern, book, Dice(0), wake_at), Tick())


def _content(place: str, document: str) -> Rulebook:
    with _trying(place, "it cannot be read"):
        rules = Rulebook.model_validate_json(document)
        bounds.check_content(place, rules)
    return rules


def _play(place: str, save: Save, contents: list[Rulebook], now: datetime) -> ViewContext:
    """Shows the campaign, and closes its turn."""
    if save.content >= len(contents):
        raise Flaw(place, f"it names content {save.content}, which the file does not have")
    campaign, content = Campaign.model_validate_json(save.document), contents[save.content]
    with _trying(place, "it cannot be played"):
        bounds.check_campaign(place, campaign, content)
        shown = ViewContext(
            voice(None), rules_of(campaign, content), campaign, now, campaign.master, private=True
        )
        bounds.check_receipts(place, campaign, shown.rules)
        for view in (status_view, army_view, orders_view, desk_view):
            view(shown)
        content = _with_short_battles(content)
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


def _with_short_battles(rules: Rulebook) -> Rulebook:
    numbers = rules.battle
    budget = numbers.work_per_fighter * ROUNDS // max(ROUNDS, numbers.last_round)
    short = numbers.model_copy(update={"last_round": ROUNDS, "work_per_fighter": budget})
    return rules.model_copy(update={"battle": short})


@contextmanager
def _trying(place: str, trouble: str) -> Iterator[None]:
    """Turns any failure in the block into a `Flaw` at that place."""
    try:
        yield
    except Flaw:
        raise
    except ValidationError as error:
        raise Flaw.of(place, error) from None
    except Exception as error:
        raise Flaw(place, f"{trouble}: {error!r}") from None
