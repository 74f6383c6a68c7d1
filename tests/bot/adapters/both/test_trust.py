"""Every connection trusts certifi's bundle, and not the system's store."""

import ssl
import subprocess

import certifi
import pytest

from bot.chat.platform import Outage
from tests.fakes.adapters import connected, heard_by
from tests.fakes.socks import socks_proxy
from tests.fakes.telegram import FakeTelegram
from tests.fakes.vk import FakeVk


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tls")
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=fake"
        " -keyout key.pem -out cert.pem -addext subjectAltName=IP:127.0.0.1,DNS:localhost"
        " -addext keyUsage=digitalSignature,keyCertSign"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return folder / "cert.pem"


def over_tls(server, certificate):
    server.tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    server.tls.load_cert_chain(certificate, certificate.with_name("key.pem"))
    return server


@pytest.mark.parametrize("kind", [FakeTelegram, FakeVk])
async def test_the_bot_hears_a_server_that_certifi_vouches_for_and_no_other(kind, certificate, monkeypatch):
    async with over_tls(kind(), certificate) as server:
        with pytest.raises(Outage):
            async with connected(server):
                pass
        monkeypatch.setattr(certifi, "where", lambda: str(certificate))
        async with connected(server) as adapter:
            server.say(server.user("Аня"), server.group(), "/ход")
            assert [said.text for said in await heard_by(adapter)] == ["/ход"]


@pytest.mark.parametrize("scheme", ["socks5", "socks5h"])
async def test_a_proxy_looks_telegram_up_and_the_trust_stays_the_same(scheme, certificate, monkeypatch):
    monkeypatch.setattr(certifi, "where", lambda: str(certificate))
    async with over_tls(FakeTelegram(), certificate) as telegram, socks_proxy(telegram) as (port, asked):
        url = telegram.url.replace("127.0.0.1", "localhost")
        async with connected(telegram, telegram_api_url=url, telegram_proxy=f"{scheme}://127.0.0.1:{port}"):
            assert set(asked) == {"localhost"}
