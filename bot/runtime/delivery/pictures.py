"""Draws pictures in a worker process as their messages are sent."""

from bot.chat.message import Picture
from bot.chat.platform import Overloaded
from bot.runtime.process.worker import Worker
from bot.views.pictures import draw

MOST_WAITING = 100


class PictureWorker:
    """Draws messages' pictures in a worker process.

    A chat waits for its picture, so the process has the bot's own priority and a short queue.
    """

    def __init__(self) -> None:
        self._worker = Worker()
        self._waiting = 0

    async def paint(self, picture: Picture) -> bytes:
        if self._waiting >= MOST_WAITING:
            raise Overloaded(f"{MOST_WAITING} pictures are waiting to be drawn.")
        self._waiting += 1
        try:
            return await self._worker.run(draw, picture)
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._worker.close()
