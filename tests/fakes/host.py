"""Runs `keeper` as a real process, pointed at fake servers."""

import asyncio
import json
import os
import sys
from asyncio.subprocess import PIPE
from pathlib import Path

from tests.fakes.waiting import PATIENCE, until

CHECKOUT = Path(__file__).parents[2]


class Host:
    """Starts, stops and inspects one bot process."""

    MODULE = "bot"

    def __init__(self, folder, *servers, database=None):
        folder.mkdir(exist_ok=True)
        self.database = database or folder / "keeper.db"
        self._folder = folder
        self._server = servers[0]
        self._log = folder / "keeper.log"
        self._process = None
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("KEEPER_")}
        self._environment = inherited | {
            "PYTHONPATH": str(CHECKOUT),
            "KEEPER_DB": str(self.database),
            "KEEPER_SEND_LIMITS": "off",
            # Even a platform with no token points at loopback.
            "KEEPER_TELEGRAM_API_URL": servers[0].url,
            "KEEPER_VK_API_URL": servers[0].url,
        }
        for server in servers:
            prefix = f"KEEPER_{server.name.upper()}"
            self._environment |= {f"{prefix}_TOKEN": server.token, f"{prefix}_API_URL": server.url}

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        if self._process and self._process.returncode is None:
            await self.kill()
        print(self.log)  # pytest shows it with a failure

    @property
    def pid(self):
        return self._process.pid

    @property
    def log(self):
        return self._log.read_text() if self._log.exists() else ""

    async def start(self, **settings):
        """Returns once the bot has made its first request, or has exited."""
        calls = len(self._server.calls)
        await self.launch(**settings)
        await until(lambda: len(self._server.calls) > calls or self._process.returncode is not None)

    async def launch(self, **settings):
        with self._log.open("a") as log:
            self._process = await self._keeper("run", stdout=log, stderr=log, **settings)

    async def exit_code(self):
        return await asyncio.wait_for(self._process.wait(), PATIENCE)

    async def stop(self):
        self._process.terminate()
        return await self.exit_code()

    async def kill(self):
        self._process.kill()
        await self.exit_code()

    async def campaign(self):
        """The only one, as `keeper status --json` reports it."""
        process = await self._keeper("status", "--json", stdout=PIPE, stderr=None)
        output, _ = await process.communicate()
        (campaign,) = json.loads(output)["campaigns"]
        return campaign

    async def _keeper(self, *arguments, stdout, stderr, **settings):
        command = (sys.executable, "-m", self.MODULE, *arguments)
        environment = self._environment | settings
        return await asyncio.create_subprocess_exec(
            *command, cwd=self._folder, env=environment, stdout=stdout, stderr=stderr
        )
