"""A real PostgreSQL server of the tests' own, in a temporary folder and on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import pytest

from storage.database import Database

PASSWORD = "loopback-only-password"

# The server refuses to run as root.
_OWNER = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


def _programs():
    found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)]
    if not any(found):
        pytest.exit("PostgreSQL's server is not installed. On Debian: apt-get install postgresql")
    return Path(next(filter(None, found))).parent


class Cluster:
    """A temporary PostgreSQL server, which a test can stop, crash and start again."""

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="keeper-postgres-"))
        self._data = self._folder / "data"
        self._names = (f"test{number}" for number in count())
        self._made = []
        if _OWNER:
            shutil.chown(self._folder, _OWNER)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        (self._folder / "password").write_text(PASSWORD)
        (self._folder / "password").chmod(0o644)
        access = ("--username=keeper", "--pwfile=password", "--auth=password")
        self._run(_programs() / "initdb", self._data, "--encoding=UTF8", "--locale=C", "--no-sync", *access)
        with (self._data / "postgresql.conf").open("a") as settings:
            settings.write(f"listen_addresses = '127.0.0.1'\nport = {self._port}\n")
            # The tests kill processes, never the machine.
            settings.write("unix_socket_directories = ''\nfsync = off\n")
        self.start()
        self.execute("CREATE DATABASE migrated")
        Database(self.url("migrated")).close()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def url(self, database):
        return f"postgresql://keeper:{PASSWORD}@127.0.0.1:{self._port}/{database}"

    def new_database(self, blank=False, options=""):
        self._made.append(name := next(self._names))
        self.execute(f"CREATE DATABASE {name} TEMPLATE {'template0' if blank else 'migrated'} {options}")
        return self.url(name)

    def drop_databases(self):
        while self._made:
            self.execute(f"DROP DATABASE {self._made.pop()} WITH (FORCE)")

    def execute(self, statement):
        import psycopg

        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def start(self):
        self._control("start", "--log=server.log")

    def stop(self):
        self._control("stop", "--mode=fast")

    def crash(self):
        self._control("stop", "--mode=immediate", check=False)

    def fill_disk(self):
        """From now until its next start, the server can write to no file."""
        server = (self._data / "postmaster.pid").read_text().split()[0]
        children = Path(f"/proc/{server}/task/{server}/children").read_text().split()
        for process in (server, *children):
            self._run("prlimit", "--fsize=0", f"--pid={process}", check=process == server)

    def _control(self, *arguments, check=True):
        self._run(_programs() / "pg_ctl", "--wait", f"--pgdata={self._data}", *arguments, check=check)

    def _run(self, *command, check=True):
        subprocess.run(command, cwd=self._folder, user=_OWNER, check=check, stdout=subprocess.DEVNULL)
