"""Fixtures for the fault tests: a bot process and a workload."""

import pytest

from tests.fakes.forked import ForkedHost
from tests.faults.workload import Workload


@pytest.fixture
async def host(tmp_path, telegram, vk, location):
    async with ForkedHost(tmp_path / "first", telegram, vk, database=location) as host:
        yield host


@pytest.fixture
async def standby(tmp_path, telegram, vk, location):
    async with ForkedHost(tmp_path / "second", telegram, vk, database=location) as host:
        yield host


@pytest.fixture
async def workload(host, telegram, vk, location):
    """The host is serving two campaigns in each messenger."""
    await host.start()
    workload = Workload(location, [telegram, vk])
    await workload.begin()
    return workload
