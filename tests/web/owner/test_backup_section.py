"""The Backup section in Chromium: with the real kiosk, and with an engine on the test's clock."""

import os
import re
from contextlib import closing

from playwright.sync_api import expect

from owner.backup.data_folders import back_up, entries, furnish
from runtime.remote_console import remote_console
from shtuka.engine.owner.errands import ANSWER_SECONDS
from shtuka.engine.owner.restore import RestorePage
from shtuka.owner.backup import outcomes
from store.stores import game_keys
from support.evening import YES
from web.browser import SMALL, TIMEOUT


def tap(page, label):
    page.get_by_role("button", name=re.compile(f"^{label}")).click()


def choose_file(page, file):
    with page.expect_file_chooser() as chooser:
        tap(page, "Choose a backup")
    chooser.value.set_files(file)


def see(page, text):
    expect(page.get_by_text(text).first).to_be_visible(timeout=TIMEOUT * 1000)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_kiosk_is_backed_up_restored_and_put_back(browser, tmp_path):
    ours = furnish(tmp_path / "ours", "Shelf", games=5, edition=8, saved="stucky-games-1.db")
    backup = back_up(furnish(tmp_path / "theirs", "Wedding", games=2, edition=7))
    games = game_keys(ours)
    (ours / "packs/<b>.json").write_text("{")
    phone = browser.new_context(viewport=SMALL, is_mobile=True, has_touch=True)
    phone.set_default_timeout(TIMEOUT * 1000)
    with closing(phone), remote_console(ours, "--kiosk") as console:
        page, errors = phone.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        console.go_home()
        console.choose("⚙")
        console.choose("🔑")
        page.goto(console.until(lambda shown: "#" in (shown["url"] or ""))["url"])
        page.locator("#door button").click()
        page.get_by_role("link", name="Backup").click()

        with page.expect_download() as download:
            tap(page, "Download a backup")
        name = download.value.suggested_filename
        assert re.fullmatch(r"Shtuka [\d-]{10} \d\d-\d\d\.shtuka-backup", name)
        see(page, "“packs/<b>.json” is left out")
        database = entries(download.value.path())["shtuka.db"]
        assert b"Shelf-4" in database and b"owner.session" not in database

        choose_file(page, backup)
        see(page, "passed every check")
        expect(page.get_by_role("row", name="Games played").locator("td")).to_have_text(["5", "3"])
        see(page, "Packs that will go, since the backup lacks them: “Shelf”.")
        see(page, re.compile(r"In the backup\s[\d-]{10} \d\d:\d\d"))
        tap(page, "Restore")
        see(page, "Confirm on the console")
        assert game_keys(ours) == games
        console.choose("💾")
        see(page, "The backup is restored.")
        assert game_keys(ours) == game_keys(tmp_path / "theirs")
        console.until(lambda shown: shown.get("title") == "The backup is restored")
        console.press("return")
        console.until(lambda shown: shown.get("title") == "Carry on?")
        first_restore = page.url
        page.reload()
        see(page, "3 games played, 1 saved game")

        tap(page, "Done")
        console.press("return")
        see(page, "A game is being played")
        expect(page.get_by_role("button", name="Bring back")).to_be_disabled()
        console.choose("🏠")
        tap(page, "Bring back")
        see(page, "“packs/<b>.json” is left out")
        tap(page, "Restore")
        console.choose("💾")
        see(page, "5 games played, 2 saved games")
        assert game_keys(ours) == games

        page.goto(first_restore)
        see(page, "a later one has taken its place")
        page.goto(first_restore.rpartition("/")[0])
        page.get_by_role("button", name="Delete").last.click()
        page.get_by_role("dialog").get_by_role("button", name="Delete").click()
        expect(page.locator("article")).to_have_count(1, timeout=TIMEOUT * 1000)
        assert os.listdir(ours / "replaced") == ["2"]  # noqa: PTH208
    assert errors == []


def test_every_way_of_not_restoring_is_told_truthfully(owner, rig, tmp_path):
    evening = rig.evening
    backup = back_up(furnish(tmp_path / "theirs", "Wedding", games=2, edition=7))
    (short := tmp_path / "short").write_bytes(backup.read_bytes()[:-30])
    owner.get_by_role("link", name="Backup").click()
    choose_file(owner, short)
    see(owner, "The file is cut short")
    tap(owner, "Close")
    choose_file(owner, backup)

    def cancel_after_a_reload():
        owner.reload()
        tap(owner, "Cancel")

    for refuse in (
        lambda: evening.press(YES),
        lambda: evening.wait(ANSWER_SECONDS),
        cancel_after_a_reload,
    ):
        tap(owner, "Restore")
        see(owner, "Confirm on the console")
        assert isinstance(evening.page, RestorePage)
        evening.wait(1)
        refuse()
        see(owner, "It was not confirmed on the console")
        assert not isinstance(evening.page, RestorePage) and evening.engine.exit_by is None

    # The console stops after a yes, and the restore fails before it starts again.
    tap(owner, "Restore")
    see(owner, "Confirm on the console")
    evening.wait(1)
    evening.choose("Restore")
    see(owner, "Restoring…")
    outcomes.fail(rig.data, evening.engine.exit_by.key, "The disk has said no.")
    rig.restart_console()
    see(owner, "The disk has said no.")

    owner.locator("#screen").get_by_role("button", name="Back").click()
    choose_file(owner, backup)
    see(owner, "passed every check")
    owner.go_back()
    owner.get_by_role("link", name="A checked backup is waiting").click()
    tap(owner, "Do not restore")
    see(owner, "Keep a copy")
    assert not (rig.data / "restore-staged").exists()
