"""A guest's evening and the owner's page in WebKit, the engine of Safari: `make webkit-test`."""

import time
from pathlib import Path

from boards.packs.pack_files import chequered
from shtuka.engine.input.inputs import PhoneTap
from shtuka.games.shtuka import Method
from support.evening import YES
from web.browser import TIMEOUT, Party, deal, open_the_race, shtuka_lobby
from web.crowded_game import crowded_views
from web.owner.rig import OwnersEvening, running
from web.test_small_phones import FAULTS
from web.webkit import webkit

PICTURES = Path(__file__).parents[2] / "build/webkit"


def test_a_guest_joins_plays_and_reloads_in_webkit(tmp_path):
    party = Party(None, shtuka_lobby(Method.EYEWITNESS), tmp_path)
    evening = party.evening
    with webkit(tmp_path) as phone:

        def until(selector, condition="true", catch_up=party.catch_up):
            give_up_at = time.monotonic() + TIMEOUT
            while not phone.evaluate(
                f"[...document.querySelectorAll('{selector}')].some((it) => {condition})"
            ):
                assert time.monotonic() < give_up_at, (selector, condition)
                catch_up()
                time.sleep(0.05)

        def tap(selector):
            until(selector, "!it.hasAttribute('aria-disabled')")
            phone.click(selector)

        try:
            phone.ask("POST", "/url", url=party.url)
            phone.resize(320, 568)
            print(
                "SIZE",
                phone.evaluate(
                    "[innerWidth, innerHeight, navigator.userAgent, 'wakeLock' in navigator]"
                ),
            )
            tap(".player")
            party.hear(PhoneTap)
            evening.wait(0.6)
            party.press(YES)
            until(".me")
            phone.type("#naming input", "Александрина")
            tap("#naming button")
            until(".me", "it.textContent === 'Александрина'")
            phone.screenshot(PICTURES / "lobby.png")

            deal(party)
            open_the_race(party)
            until(".glass img", "it.naturalWidth === 2400")
            tap(".zoom")
            zoomed = "it.naturalWidth && it.width > 2 * innerWidth"
            until(".glass img", zoomed)
            phone.ask("POST", "/refresh")
            until(".glass img", zoomed)
            phone.screenshot(PICTURES / "board.png")

            party.press(evening.guessers[0], YES)
            until(".closeup", "it.naturalWidth && it.width > 100")
            phone.screenshot(PICTURES / "result.png")

            for number, view in enumerate(crowded_views(16)):
                party.show(view, language="ru")
                until("h1", f"it.textContent === {view.headline!r}", catch_up=lambda: None)
                faults = phone.ask(
                    "POST", "/execute/async", script=f"({FAULTS})().then(arguments[0])", args=[]
                )
                assert faults == [], view.headline
                phone.screenshot(PICTURES / f"crowd-{number:02}.png")

            party.catch_up()
            tap(".menu")
            tap("#sheet [role=switch]")
            until("#sheet [role=switch]", "it.ariaChecked === `true`")
            # A second copy of the script, as on plain HTTP, where there is no lock.
            phone.evaluate("delete Navigator.prototype.wakeLock")
            phone.evaluate("void import(new URL('static/awake.js', location).href)")
            until("video")
            tap("#sheet h2")
            until("video", "it.currentTime > 0.5 && !it.paused")
            # Last, since the browser then asks where to save it.
            tap("#sheet [data-action=print]")
            tap("#sheet a")
            until("#sheet a", "it.dataset.stage === 'ready'")
            phone.screenshot(PICTURES / "pdfs.png")
        finally:
            party.close()


def test_an_owner_enters_uploads_and_reloads_in_webkit(tmp_path):
    chequered(12, 8).resize((1200, 800)).save(photo := tmp_path / "photo.jpg")
    with running(OwnersEvening(tmp_path / "data")) as rig, webkit(tmp_path) as phone:

        def until(selector):
            rig.until(lambda: phone.evaluate(f"!!document.querySelector('{selector}')"))

        phone.ask("POST", "/url", url=rig.show_code())
        phone.resize(320, 568)
        until("#door button")
        phone.click("#door button")
        until(".tiles")
        phone.ask("POST", "/refresh")
        until(".tiles")
        phone.screenshot(PICTURES / "owner.png")
        for screen, selector in (("doctor", ".finding"), ("pdfs/edition", "select")):
            phone.ask("POST", "/url", url=f"{rig.url}#/{screen}")
            until(selector)
            phone.screenshot(PICTURES / f"owner-{Path(screen).name}.png")
        phone.ask("POST", "/url", url=f"{rig.url}#/photo")
        until("input[type=file]")
        phone.type("input[type=file]", str(photo))
        rig.until(lambda: list(rig.data.glob("drafts/*.jpg")))
