"""A second process for slow work. A thread would not do: it would take the interpreter from the replies."""

import asyncio
import faulthandler
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

A = TypeVar("A")
T = TypeVar("T")

LONGEST_JOB = 60.0
"""In seconds. A forecast takes one or two."""


class Worker:
    """A worker process. It starts with its first job, and again after one that has killed it."""

    def __init__(self, niceness: int = 0, longest_job: float | None = None) -> None:
        self._niceness = niceness
        self._longest_job = longest_job
        self._pool: Executor | None = None
        self._leash: Any = ()  # the two ends of a pipe, whose type differs on Windows
        self._turn = asyncio.Lock()

    async def run(self, job: Callable[[A], T], argument: A) -> T:
        async with self._turn:  # so that a job which kills the process fails alone
            if self._pool is None:
                self._leash = multiprocessing.Pipe(duplex=False)
                self._pool = _new_pool(self._leash[0], self._niceness)
            try:
                seconds = self._longest_job or LONGEST_JOB
                return await asyncio.wrap_future(self._pool.submit(_do_or_die, job, argument, seconds))
            except BrokenExecutor:
                self.close()
                raise

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None
            for end in self._leash:
                end.close()


def _do_or_die(job: Callable[[A], T], argument: A, seconds: float) -> T:
    """A job that never ends takes its process with it, and leaves in the log where it stood."""
    faulthandler.dump_traceback_later(seconds, exit=True)
    try:
        return job(argument)
    finally:
        faulthandler.cancel_dump_traceback_later()


def _new_pool(leash: Connection, niceness: int) -> Executor:
    # A forked child would inherit the database's locks and the platforms' sockets.
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(1, context, initializer=_serve_parent, initargs=(leash, niceness))


def _serve_parent(leash: Connection, niceness: int) -> None:
    """The worker ends, even in mid-job, as soon as the bot lets go of the leash or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)

    def watch() -> None:
        with suppress(EOFError, BrokenPipeError):  # Windows may say either
            leash.recv()
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
