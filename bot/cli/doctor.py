"""`keeper doctor`: checks the settings, the database, the tokens, the hearing and the model."""

import asyncio
import logging
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Literal, NamedTuple

from bot.chat.platform import Outage, Platform, PlatformError
from bot.cli.platforms import open_platforms, require_token
from bot.cli.status import read_games
from bot.failure import Failure
from bot.runtime.process import health
from bot.runtime.process.logs import RedactingFormatter
from bot.runtime.translator.model import Declined, ModelError, Unreadable, consult, open_model
from bot.runtime.translator.rules import draft_of, read_rule
from bot.settings import Settings
from bot.views.effects import explain
from bot.views.translator.rule_brief import rule_brief
from content.language.briefs import cases
from content.rulebook import bundled_rulebook
from content.texts import voice
from engine.campaign.projects.state import Guess
from storage.census import take_census
from storage.database import Database
from storage.errors import StorageError, Unprepared

LEAST_FREE_MEGABYTES = 100
_ANSWER_SECONDS = 15


class Finding(NamedTuple):
    """The result of one check."""

    verdict: Literal["ok", "note", "FAULT"]
    text: str


def run(settings: Settings) -> None:
    findings = [*_on_database(settings.db), *asyncio.run(_on_platforms(settings))]
    findings += asyncio.run(_on_model(settings))
    if settings.send_limits == "off":
        findings.append(
            Finding("note", "KEEPER_SEND_LIMITS is off, which a real messenger will not put up with.")
        )
    redact = RedactingFormatter(settings.secrets()).redact
    for verdict, text in findings:
        print(f"{verdict:<6}{redact(text)}".replace("\n", "\n      "))
    if faults := sum(finding.verdict == "FAULT" for finding in findings):
        raise Failure(f"Faults to mend: {faults}.")


def _on_database(location: str) -> Iterator[Finding]:
    try:
        with closing(Database(location, read_only=True)) as database:
            database.verify()
            yield Finding("ok", f"The database {database.name} is sound and up to date.")
            yield from _on_games(database)
            yield from _on_bot(database)
            if database.path:
                yield _on_disk(database.path)
    except Unprepared as reason:
        yield Finding("note", str(reason))
    except StorageError as fault:
        yield Finding("FAULT", str(fault))


def _on_games(database: Database) -> Iterator[Finding]:
    with database.transaction() as transaction:
        census = take_census(transaction.connection())
        _, damaged = read_games(transaction)
    yield Finding("note" if census.failed_updates or census.failed_posts else "ok", f"{census}.".capitalize())
    for fault in damaged:
        yield Finding("FAULT", f"One game cannot be played: {fault}.")


def _on_bot(database: Database) -> list[Finding]:
    if not database.has_primary():
        return [Finding("note", "The bot is not running.")]
    found = [Finding("FAULT", trouble) for trouble in health.troubles(database)]
    return found or [Finding("ok", "The bot is running, and healthy.")]


def _on_disk(file: Path) -> Finding:
    if not all(os.access(path, os.W_OK) for path in (file, file.resolve().parent)):
        return Finding("FAULT", f"This user may not write to {file} or to its folder.")
    free = shutil.disk_usage(file).free // 2**20
    return Finding("ok" if free >= LEAST_FREE_MEGABYTES else "FAULT", f"Its disk has {free:,} MiB free.")


async def _on_platforms(settings: Settings) -> list[Finding]:
    try:
        require_token(settings)
        async with open_platforms(settings) as platforms:
            return [finding for platform in platforms for finding in await _on_platform(platform)]
    except Failure as fault:
        return [Finding("FAULT", str(fault))]


async def _on_platform(platform: Platform) -> list[Finding]:
    """Checks one messenger. An adapter only logs its warnings, so they are collected from the log."""
    log, remarks = logging.getLogger("bot"), _Remarks()
    log.addHandler(remarks)
    findings, trouble = [], ""
    try:
        await asyncio.wait_for(platform.connect(), _ANSWER_SECONDS)
        findings.append(Finding("ok", f"The token for {platform.name} works."))
        trouble = f"The bot is deaf in {platform.name}. "
        await asyncio.wait_for(platform.check_hearing(), _ANSWER_SECONDS)
        findings.append(Finding("ok", f"Nothing keeps the bot from hearing {platform.name}."))
    except (Failure, PlatformError, TimeoutError) as fault:
        cause = str(fault) or f"No answer from {platform.name} in {_ANSWER_SECONDS} s."
        if platform.name == "telegram" and isinstance(fault, Outage | TimeoutError):
            cause += " If Telegram is blocked here, `keeper setup` helps to set a proxy."
        findings.append(Finding("FAULT", trouble + cause))
    finally:
        log.removeHandler(remarks)
    return findings + remarks.findings


async def _on_model(settings: Settings) -> list[Finding]:
    """Has the host's model, if there is one, translate a recorded idea."""
    rules, case = bundled_rulebook(), cases()[0]
    draft = draft_of(case.craft, case.idea)

    async def read(answer: str) -> Guess:
        return read_rule(answer, rules, draft)

    try:
        if (model := open_model(settings)) is None:
            return []
        started = time.monotonic()
        guess = await consult(model, rule_brief(rules, draft.effect, case.idea), read)
    except (Failure, ModelError) as fault:
        return [Finding("FAULT", f"The translator's model cannot be used. {fault}")]
    except (Unreadable, Declined):
        return [
            Finding("FAULT", f"The model {settings.model} answers, but writes no rule. Try a larger one.")
        ]
    if guess == await read(case.answer):
        took = time.monotonic() - started
        return [Finding("ok", f"The model {settings.model} translated a test idea rightly, in {took:.0f} s.")]
    got, meant = (" ".join(explain(voice("en"), rules, it.effect)) for it in (guess, await read(case.answer)))
    return [Finding("note", f"The model {settings.model} read a test idea as: {got}\nIt means: {meant}")]


class _Remarks(logging.Handler):
    """Logging handler that collects an adapter's warnings."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.findings: list[Finding] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.findings.append(Finding("note", record.getMessage()))
