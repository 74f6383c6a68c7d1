"""Runs the `keeper` command in the test's own process."""

import io
import json
import sys
from typing import NamedTuple

from bot.cli.app import main


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


def run(monkeypatch, capsys, *arguments, stdin="", terminal=False):
    stream = io.TextIOWrapper(io.BytesIO(stdin if isinstance(stdin, bytes) else stdin.encode()))
    stream.isatty = lambda: terminal
    monkeypatch.setattr(sys, "stdin", stream)
    monkeypatch.setattr(sys, "argv", ["keeper", *map(str, arguments)])
    try:
        main()
    except SystemExit as stop:
        out, err = capsys.readouterr()
        return (
            Result(1, out, err + stop.code)
            if isinstance(stop.code, str)
            else Result(stop.code or 0, out, err)
        )
