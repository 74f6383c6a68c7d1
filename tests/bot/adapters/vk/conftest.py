"""Fixtures for the VK adapter's tests."""

import pytest

from tests.fakes.adapters import connected


@pytest.fixture
async def adapter(vk):
    async with connected(vk) as adapter:
        yield adapter


@pytest.fixture
def anna(vk):
    return vk.user("Аня Петрова")


@pytest.fixture
def group(vk):
    return vk.group()
