"""The service's clock, which follows a jump of the system's only once the games' timers have."""

import time
from datetime import UTC, datetime, timedelta

_LEAST_JUMP = timedelta(seconds=5)


class Clock:
    """Tells the time by the monotonic clock, and measures how far the system's has jumped from it.

    On Linux and macOS the monotonic clock stands still in sleep, so waking is a jump forward too.
    """

    def __init__(self) -> None:
        self._origin = datetime.now(UTC) - timedelta(seconds=time.monotonic())

    def go_on_from(self, moment: datetime) -> None:
        """If the last run saw a later time, the system's clock has since jumped back."""
        self._origin += max(moment - self.now(), timedelta(0))

    def now(self) -> datetime:
        return self._origin + timedelta(seconds=time.monotonic())

    def jump(self) -> timedelta | None:
        """The jump that has yet to be followed. A small correction is followed at once."""
        drift = datetime.now(UTC) - self.now()
        if abs(drift) >= _LEAST_JUMP:
            return drift
        self.follow(drift)
        return None

    def follow(self, jump: timedelta) -> None:
        self._origin += jump
