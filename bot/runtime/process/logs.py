"""Logging set-up, with secrets redacted."""

import logging
import time
from collections.abc import Iterable


class RedactingFormatter(logging.Formatter):
    """Log formatter that hides secrets.

    Works on the finished text, so that tracebacks and libraries' messages are covered too.
    """

    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", datefmt="%Y-%m-%dT%H:%M:%SZ")
        self.converter = time.gmtime
        # Longest first: one secret may be a part of another.
        self._secrets = sorted(filter(None, secrets), key=len, reverse=True)

    def format(self, record: logging.LogRecord) -> str:
        return self.redact(super().format(record))

    def redact(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, "[hidden]")
        return text


def start_logging(secrets: Iterable[str]) -> None:
    """Logs to standard error: the bot's own news, and only warnings from its libraries."""
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(secrets))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.getLogger("bot").setLevel(logging.INFO)
    # It warns of every tick that a busy moment made it skip, which costs us nothing.
    logging.getLogger("apscheduler").setLevel(logging.ERROR)
