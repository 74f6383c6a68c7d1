"""Standby mode: waiting to become the primary, the one process that serves a database."""

import asyncio
import logging

from storage.database import Database
from storage.errors import Occupied, Unreachable

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0


async def take_over(location: str) -> Database:
    """Outwaits another primary, and a database server that is down."""
    logged = None
    while True:
        try:
            return Database(location, primary=True)
        except (Occupied, Unreachable) as obstacle:
            if str(obstacle) != logged:
                log.info("Standing by. %s", logged := str(obstacle))
        await asyncio.sleep(RETRY_SECONDS)
