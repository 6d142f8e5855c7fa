"""Who gets what from the server, over plain HTTP."""

import logging

import pytest

from shtuka.engine.input.inputs import OwnerActive, OwnerAsks, Visit
from shtuka.engine.owner.access import FAREWELL_SECONDS, IDLE_SECONDS
from shtuka.web.owner import limits, sections
from shtuka.web.owner.entry import COOKIE
from shtuka.web.owner.section import Get
from support.evening import CARD, LEFT
from web.owner.clients import on_a_site
from web.phone_clients import until

PRIVATE = [
    *(("GET", path) for path in ("status", "ticket/1", "file/1", "anything")),
    *(("POST", path) for path in ("active", "leave", "cancel/1")),
    *(
        ("GET" if isinstance(route, Get) else "POST", f"api/{section.name}/{name}")
        for section in sections.SECTIONS
        for name, route in section.routes.items()
    ),
]


async def statuses(client, **options):
    return {(await client.send(method, path, **options)).status for method, path in PRIVATE}


async def until_status(client, status):
    for _try in range(100):
        if (await client.get("status")).status == status:
            return
    pytest.fail(f"never {status}")


@on_a_site
async def test_every_route_needs_the_owners_own_secret(site):
    code, owner = await site.switch_phones_on(), await site.owner()
    stranger, asked = site.stranger(), len(site.heard(OwnerAsks))
    for secret in (None, "", code, site.evening.snapshot.digest, "é"):
        cookie = None if secret is None else f"{COOKIE}={secret}"
        assert await statuses(stranger, headers={"Cookie": cookie}) == {401}
    assert (await stranger.post("enter", {"code": code})).status == 403
    for path in (f"/{code}/owner/status", f"/{code}/api/history/games"):
        assert (await stranger.get(path)).status == 404
    assert len(site.heard(OwnerAsks)) == asked and not site.heard(OwnerActive)
    assert (await owner.get("status")).said["value"] == {"language": "en", "inPlay": False}


@on_a_site
async def test_loading_the_link_spends_nothing_and_the_first_to_enter_wins(site, caplog):
    caplog.set_level(logging.DEBUG)
    key = await site.show_code()
    first, second = site.stranger(), site.stranger()
    for path in ("", f"?key={key}", "words.json", f"enter?code={key}"):
        response = await second.get(path)
        assert key.encode() not in response.body and not response.cookies
    entered = await first.post("enter", {"code": key})
    cookie = entered.cookies[COOKIE]
    assert (cookie["httponly"], cookie["samesite"], cookie["path"]) == (True, "Strict", "/owner/")
    assert (await second.post("enter", {"code": key})).status == 403
    assert [(await each.get("status")).status for each in (first, second)] == [200, 401]
    seen = caplog.text + repr((site.posted, site.evening.disk.documents, site.evening.view))
    assert cookie.value not in seen and key not in caplog.text


@on_a_site
async def test_the_digits_are_taken_as_people_type_them_and_guesses_are_slowed(site):
    await site.show_code()
    digits, client = site.evening.digits, site.stranger()
    for body in (b"", b"[]", b'{"code": 1}', b"\xff"):
        assert (await client.post("enter", data=body)).status == 400
    assert (await client.post("enter", {"code": "1" * 500})).status == 413
    assert (await client.post("enter", {"code": f" {digits[:3]}-{digits[3:]}\n"})).status == 200
    tries = [
        await client.post("enter", {"code": "000000"}) for _ in range(2 * limits.ENTRIES.at_once)
    ]
    assert {each.status for each in tries} == {403, 429}


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": None},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"X-Shtuka": None},
        {"Host": "other.test", "Origin": "http://other.test"},
    ],
)
@on_a_site
async def test_a_post_must_come_from_the_page_itself(site, headers):
    owner = await site.owner()
    site.evening.choose("Settings", "Owner's page")
    site.evening.press(LEFT)
    key = site.evening.snapshot.key
    for path in ("leave", "enter", "api/history/csv"):
        assert (await owner.post(path, {"code": key}, headers=headers)).status == 403
    assert (await owner.get("status")).status == 200 and site.evening.snapshot.key == key


@on_a_site
async def test_methods_are_not_mixed_and_the_guests_routes_stay_get_only(site):
    code, owner = await site.switch_phones_on(), await site.owner()
    wrong = [
        *((method, "status") for method in ("OPTIONS", "PUT", "DELETE", "HEAD")),
        *(("GET", path) for path in ("leave", "active", "api/history/csv")),
        *(
            ("POST", path)
            for path in ("api/history/games", f"/{code}/", f"/{code}/print/", "/join")
        ),
    ]
    for method, path in wrong:
        response = await owner.send(method, path)
        assert response.status == 404 and "Access-Control-Allow-Origin" not in response.headers
    assert (await owner.get(f"/{code}/")).status == 200


@on_a_site
async def test_with_phones_off_there_is_nothing_for_guests(site):
    owner = await site.owner()
    for path in ("/", "//", "//words.json", "//print/", "//ws?token=" + "0" * 32, "/join", "/pair"):
        assert (await owner.get(path)).status == 404
    assert not site.heard(Visit) and site.evening.engine.phone_snapshot is None
    assert (await owner.get("/Owner")).headers["Location"] == "/owner/"


@on_a_site
async def test_switching_phones_on_and_off_leaves_the_owner_connected(site):
    owner = await site.owner()
    code = await site.switch_phones_on()
    site.evening.engine._phones._pairings.switch_off()
    site.evening.press(1)
    assert (await owner.get(f"/{code}/")).status == 404
    assert (await owner.get("status")).status == 200


@on_a_site
async def test_polling_is_not_activity(site):
    owner = await site.owner()
    site.evening.wait(IDLE_SECONDS - 60)
    await owner.post("active")
    site.evening.wait(IDLE_SECONDS - 60)
    for path in ("status", "words.json", "", "api/pdfs/worlds"):
        assert (await owner.get(path)).status == 200
    site.evening.wait(61)
    await until_status(owner, 401)


@on_a_site
async def test_once_access_is_ended_the_page_itself_goes(site):
    await site.switch_phones_on()
    assert (await site.stranger().get("")).status == 404
    owner = await site.owner()
    site.evening.choose("Settings", "Owner's page")
    site.evening.press(CARD)
    await until_status(owner, 401)
    assert await statuses(owner) == {401}
    site.evening.wait(FAREWELL_SECONDS)
    await until_status(owner, 404)
    assert b"open Settings" in (await owner.get("")).body


@on_a_site
async def test_the_page_can_end_its_own_access(site):
    owner = await site.owner()
    await owner.post("leave")
    await until(lambda: site.evening.snapshot.digest is None)
    assert (await owner.get("status")).status == 401


@on_a_site
async def test_a_server_that_is_stopping_does_not_say_that_access_has_ended(site):
    owner = await site.owner()
    await owner.get("status")
    site.begin_to_stop()
    assert (await owner.get("status")).status == 503
