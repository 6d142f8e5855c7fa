"""Where the server listens, and what the console is told."""

import socket

import pytest
import segno

from shtuka.engine.input.inputs import ServerAddress
from shtuka.engine.phones.views import PhoneSnapshot, PhoneView
from shtuka.settings.model import PhoneSettings
from shtuka.settings.values import Address, BadValueError
from shtuka.web import listener, server
from shtuka.web.address import best_address
from web.phone_clients import Host, InProcessHub, hosted, until


@pytest.fixture(autouse=True)
def frequent_checks(monkeypatch):
    monkeypatch.setattr(server, "ADDRESS_CHECK_SECONDS", 0.01)


@pytest.mark.parametrize(
    ("found", "best"),
    [
        ({"lo": "127.0.0.1", "eth0": "169.254.3.4", "docker0": "172.17.0.1"}, None),
        ({"eth0": "192.168.1.5", "wlan0": "192.168.1.9"}, "192.168.1.9"),
        ({"wlan0": "192.168.1.9", "wlan1": "10.42.0.1"}, "10.42.0.1"),
        ({"wlan0": "100.70.0.2", "eth0": "10.0.0.2"}, "10.0.0.2"),
        ({"tun0": "10.8.0.2", "en0": "192.168.0.7"}, "192.168.0.7"),
        ({"bridge100": "192.168.64.1", "en0": "192.168.178.20"}, "192.168.178.20"),
    ],
)
def test_the_address_is_the_one_that_phones_can_most_likely_reach(found, best):
    assert best_address(found.items()) == best


@pytest.mark.parametrize("value", ["0.0.0.0", "shtuka.local", "192.168.1", "224.0.0.1", 5, True])
def test_the_setting_must_be_an_address_for_a_qr_code(value):
    assert Address().read(" 10.42.0.1 ") == "10.42.0.1"
    with pytest.raises(BadValueError):
        Address().read(value)


@hosted()
async def test_the_qr_code_holds_the_address_with_the_code(host):
    (opened,) = host.heard(ServerAddress)
    assert opened.url.startswith("http://127.0.0.1:") and opened.url.endswith(f"/{host.code}/")
    for qr, url in ((opened.qr, opened.url), (opened.print_qr, f"{opened.url}#print")):
        squares = segno.make_qr(url, error="l").matrix_iter(border=0)
        assert [[int(dark) for dark in row] for row in qr] == [list(row) for row in squares]


@hosted(settings=PhoneSettings(port=0), opened=False)
async def test_the_listener_follows_the_network(host, monkeypatch):
    addresses = [None]
    monkeypatch.setattr(listener, "best_address", lambda _found: addresses[-1])
    host.show()
    (shut,) = await until(lambda: host.heard(ServerAddress))
    assert shut.url is None and "no network" in shut.problem
    addresses.append("127.0.0.2")
    await until(lambda: host.url)
    early = await host.phone().join()
    addresses.append("127.0.0.3")
    await until(lambda: "127.0.0.3" in host.url)
    late = await host.phone().join()
    host.show({early: PhoneView("Both"), late: PhoneView("Both")})
    await early.sees("Both")
    await late.sees("Both")
    assert len(host.heard(ServerAddress)) == 3


@hosted(opened=False)
async def test_a_port_in_use_is_named_and_taken_once_it_is_free(first):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        port = other_program.getsockname()[1]
        host = Host(first.data, PhoneSettings("127.0.0.1", port), InProcessHub)
        host.show()
        (shut,) = await until(lambda: host.heard(ServerAddress))
        assert f"port {port}" in shut.problem
    assert f":{port}/" in await until(lambda: host.url)
    await host.close()


@hosted(settings=PhoneSettings(port=0), opened=False)
async def test_the_host_can_step_through_the_addresses_and_a_lost_one_gives_way(host, monkeypatch):
    usable = ["127.0.0.2", "127.0.0.3", "127.0.0.4"]
    monkeypatch.setattr(listener, "usable_addresses", lambda _found: usable)
    monkeypatch.setattr(listener, "best_address", lambda _found: usable[0])
    await host.open()
    for expected in ("127.0.0.3", "127.0.0.4", "127.0.0.2", "127.0.0.3"):
        chosen = host.heard(ServerAddress)[-1].others[0]
        host.hub.publish(PhoneSnapshot(host.code, "en", {}, address=chosen))
        await until(lambda: expected in host.url)  # noqa: B023
        assert (await host.phone().get("words.json")).ok
    usable.remove("127.0.0.3")
    await until(lambda: "127.0.0.2" in host.url)
