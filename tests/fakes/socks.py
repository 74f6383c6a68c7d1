"""A SOCKS5 proxy on loopback that leads to one fake server, whatever host is asked for."""

import asyncio
from contextlib import asynccontextmanager, closing, suppress
from urllib.parse import urlsplit

_BY_NAME = 3


@asynccontextmanager
async def socks_proxy(server):
    """Yields its port, and the list of the host names that it has been asked for."""
    asked = []

    async def serve(reader, writer):
        await reader.readexactly((await reader.readexactly(2))[1])
        writer.write(b"\x05\x00")
        *_, kind, length = await reader.readexactly(5)
        assert kind == _BY_NAME, "the client looked the name up itself"
        asked.append((await reader.readexactly(length + 2))[:-2].decode())
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", urlsplit(server.url).port)
        writer.write(b"\x05\x00\x00\x01" + bytes(6))
        await asyncio.gather(_pipe(reader, far_writer), _pipe(far_reader, writer))

    with closing(await asyncio.start_server(serve, "127.0.0.1", 0)) as proxy:
        yield proxy.sockets[0].getsockname()[1], asked


async def _pipe(reader, writer):
    with closing(writer), suppress(ConnectionError):
        while data := await reader.read(2**16):
            writer.write(data)
