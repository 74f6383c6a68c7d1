"""`keeper run` as a process that starts at once, being forked from one that has done the slow imports."""

import multiprocessing
import os
import pkgutil
import sys

from tests.fakes.host import Host
from tests.fakes.waiting import until

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.fakes.preload"])


async def _blank_picture(_pictures, _picture):
    return b"\x89PNG"


_HASTE = {
    "bot.runtime.delivery.pictures.PictureWorker:paint": _blank_picture,
    "bot.runtime.process.backoff:LONGEST_PAUSE": 0.25,
    "bot.runtime.process.standby:RETRY_SECONDS": 0.1,
    "bot.runtime.process.watchdog:LOOK_SECONDS": 0.1,
}


class ForkedHost(Host):
    async def launch(self, **settings):
        environment = self._environment | settings
        self._process = _Process(target=_run, args=(self._folder, self._log, environment))
        self._process.start()


class _Process(_FORKS.Process):
    """With as much of asyncio's interface as a host uses."""

    @property
    def returncode(self):
        return self.exitcode

    async def wait(self):
        await until(lambda: self.exitcode is not None)
        return self.exitcode


def _run(folder, log, environment):
    from bot.cli.app import main

    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    os.dup2(os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND), 2)
    for name, value in _HASTE.items():
        owner, attribute = name.split(":")
        assert hasattr(pkgutil.resolve_name(owner), attribute), name
        setattr(pkgutil.resolve_name(owner), attribute, value)
    sys.argv = ["keeper", "run"]
    main()
