"""The real adapter for a fake server, with a stand-in for the drawing."""

from contextlib import asynccontextmanager

from bot.orders.catalogue import menu


async def _draw(picture):
    return b"\x89PNG" + picture.data.get("scene", "").encode()


def adapter_for(server, **settings):
    settings = server.settings(send_limits="off", **settings)
    if server.name == "vk":
        from bot.adapters.vk import adapter, client

        return adapter.Vk(client.Client(settings), _draw)
    from bot.adapters.telegram import adapter, client

    return adapter.Telegram(client.Client(settings), menu, _draw)


@asynccontextmanager
async def connected(server, **settings):
    """It has fetched once, and so hears whatever is said from now on."""
    adapter = adapter_for(server, **settings)
    try:
        await adapter.connect()
        await adapter.fetch(wait=False)
        yield adapter
    finally:
        await adapter.close()


async def heard_by(adapter):
    """What the next fetch brings for the referee."""
    updates = await adapter.fetch(wait=False)
    return [incoming for raw in updates.values() if (incoming := adapter.decode(raw))]
