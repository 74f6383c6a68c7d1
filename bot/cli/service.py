"""`keeper run`: the one place where the database, the referee and the platforms are wired together."""

import asyncio
import gc
import logging
import signal
from collections.abc import Sequence
from contextlib import closing, suppress

from bot.chat.pacing import Limits, Pacer
from bot.chat.platform import Platform
from bot.cli.platforms import open_platforms, require_token
from bot.failure import Failure
from bot.parsing.patterns import guessing
from bot.runtime.delivery.drafts import DraftWorker
from bot.runtime.delivery.outbox_cursor import OutboxCursor
from bot.runtime.delivery.outbox_loop import OutboxLoop
from bot.runtime.delivery.sender import Sender
from bot.runtime.intake import Intake
from bot.runtime.process.backoff import retry
from bot.runtime.process.clock import Clock
from bot.runtime.process.database_thread import DatabaseThread
from bot.runtime.process.housekeeping import keep_house
from bot.runtime.process.logs import start_logging
from bot.runtime.process.standby import take_over
from bot.runtime.process.watchdog import Watchdog
from bot.runtime.referee.batches import Referee
from bot.runtime.referee.errands import ErrandLoop, Errands
from bot.runtime.referee.redraws import keep_redrawing
from bot.runtime.roll_caller import RollCaller
from bot.runtime.scheduler import Scheduler
from bot.runtime.translator.loop import TranslatorLoop
from bot.runtime.translator.model import Model, open_model
from bot.settings import Settings
from storage.database import Database
from storage.errors import LockLost, Occupied, StorageError

log = logging.getLogger(__name__)

REALM = "live"


async def serve(settings: Settings) -> None:
    """Runs until SIGTERM or SIGINT."""
    require_token(settings)
    start_logging(settings.secrets())
    stopping = asyncio.Event()
    work = asyncio.create_task(_serve_terms(settings, stopping))

    def stop() -> None:
        stopping.set()
        work.cancel()

    for sign in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # on Windows, asyncio itself cancels us on Ctrl+C
            asyncio.get_running_loop().add_signal_handler(sign, stop)
    try:
        await work
    except asyncio.CancelledError:
        log.info("Stopped.")
    except Exception as error:
        raise _explained(error) from None


async def run(
    database: Database, platforms: Sequence[Platform], *, paced: bool, model: Model | None = None
) -> None:
    """Serves the platforms until cancelled, or until the lock or the last of them is lost."""
    served = [platform.name for platform in platforms]
    roll_caller = RollCaller()
    errands, decoders = Errands(), {each.name: each.decode for each in platforms}
    referee = Referee(
        database,
        REALM,
        decoders,
        rationed=paced,
        errands=errands,
        ask=roll_caller.ask,
        allowance=model.allowance if model else None,
    )
    with closing(DatabaseThread(database)) as thread:
        clock = Clock()
        scheduler = Scheduler(referee, thread, clock)
        draft_worker = DraftWorker(thread, [each.name for each in platforms])
        scheduler.after_work(draft_worker.wake)
        errand_loop = ErrandLoop(errands, thread, database.location, REALM, on_done=scheduler.wake)
        scheduler.after_work(errand_loop.wake)
        watchdog = Watchdog(thread, REALM, [each.name for each in platforms])
        watchdog.expect("The scheduler is stuck.", scheduler.well_at)
        senders = []
        intakes = [Intake(each, thread, clock, scheduler.wake, scheduler.give_back) for each in platforms]
        for intake in intakes:
            await intake.restore()
        async with asyncio.TaskGroup() as jobs:
            for platform, intake in zip(platforms, intakes, strict=True):
                sender = Sender(Pacer(platform.limits if paced else Limits()))
                outbox_loop = OutboxLoop(
                    platform, OutboxCursor(platform.name, thread), sender, report=intake.save
                )
                scheduler.read_from(intake)
                scheduler.after_work(outbox_loop.wake)
                draft_worker.after_work(outbox_loop.wake)
                senders.append(outbox_loop.wake)
                watchdog.expect(f"No updates come from {platform.name}.", intake.well_at)
                watchdog.expect(f"No messages get through to {platform.name}.", sender.well_at)
                jobs.create_task(_serve_platform(platform, intake, outbox_loop, roll_caller, served))
            if model:
                names = [each.name for each in platforms]
                translator = TranslatorLoop(
                    model, referee, thread, clock, location=database.location, realm=REALM, platforms=names
                )
                scheduler.after_work(translator.wake)
                for wake in senders:
                    translator.after_work(wake)
                jobs.create_task(translator.run())
            jobs.create_task(scheduler.run())
            jobs.create_task(roll_caller.run(on_answer=scheduler.wake))
            jobs.create_task(draft_worker.run())
            jobs.create_task(keep_redrawing(referee, thread, clock, senders))
            jobs.create_task(errand_loop.run())
            jobs.create_task(watchdog.run())
            jobs.create_task(keep_house(thread))


async def _serve_terms(settings: Settings, stopping: asyncio.Event) -> None:
    """Serves whenever this process holds the lock."""
    model = open_model(settings)
    guessing.prepare()
    try:
        # A database that is out of reach from the first is most likely a mistake in its URL.
        database = Database(settings.db, primary=True)
    except Occupied:
        # Neither a slow import nor a wrong setting should wait for the takeover to show itself.
        async with open_platforms(settings):
            database = await take_over(settings.db)
    while True:
        log.info("This process is the primary for %s.", database.name)
        try:
            # New adapters each term: the old would confirm updates that they fetched and never saved.
            async with open_platforms(settings) as platforms:
                _spare_the_collector()
                await run(database, platforms, paced=settings.send_limits == "on", model=model)
        except* LockLost as lost:
            log.warning("%s It has stopped serving.", lost.exceptions[0])
        finally:
            database.close()
        if stopping.is_set():  # the loss has swallowed the cancellation
            raise asyncio.CancelledError
        database = await take_over(settings.db)


async def _serve_platform(
    platform: Platform, intake: Intake, outbox_loop: OutboxLoop, roll_caller: RollCaller, served: list[str]
) -> None:
    """Serves one platform, until a fault that only the operator can mend. The last to go stops the bot."""
    try:
        await retry(f"reach {platform.name}", platform.connect)
        roll_caller.add(platform)
        async with asyncio.TaskGroup() as jobs:
            jobs.create_task(intake.run())
            jobs.create_task(outbox_loop.run())
            jobs.create_task(platform.publish_menu())
    except* Failure as failures:
        served.remove(platform.name)
        if not served:
            raise
        intake.give_up()
        log.error(
            "%s\nUntil you mend that and start the bot again, it serves only %s.",
            failures.exceptions[0],
            ", ".join(served),
        )


def _spare_the_collector() -> None:
    """Keeps the garbage collector from scanning the libraries' objects again and again."""
    gc.freeze()
    gc.set_threshold(100_000)


def _explained(error: Exception) -> Failure | StorageError:
    while isinstance(error, ExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, Failure | StorageError):
        return error
    # Through the log, since Python's own traceback could quote a URL with the token in it.
    log.critical("Unexpected fault.", exc_info=error)
    return Failure("The bot stopped on a fault of its own, logged above. No order is lost: start it again.")
