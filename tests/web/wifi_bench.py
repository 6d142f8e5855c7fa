"""What the phones' page costs at 100 kB/s, with a round trip of 100 ms, in Chromium."""

import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from shtuka.games.shtuka import Method
from support.evening import YES
from web.browser import (
    SMALL,
    Party,
    Traffic,
    chromium,
    deal,
    open_the_race,
    shtuka_lobby,
    throttle,
)

STUDY_SECONDS = 15
"""From the deal to the race. A real briefing and a description take longer."""
QUIET_SECONDS = 10
BOARD_IS_SHOWN = """() => {
  const picture = document.querySelector(".glass img");
  return picture?.complete && picture.naturalWidth > 0;
}"""


def pass_time(party, phone, until):
    while not until():
        party.catch_up()
        phone.wait_for_timeout(10)


def wait(party, phone, seconds):
    end = time.monotonic() + seconds
    pass_time(party, phone, lambda: time.monotonic() > end)


@contextmanager
def measured(label, party, phone, traffic):
    """The time is that of the block. The files include those that follow it."""
    start, known = time.monotonic(), len(traffic.files)
    yield
    seconds = time.monotonic() - start
    wait(party, phone, QUIET_SECONDS)
    sizes = [size for _name, size in traffic.files[known:]]
    print(f"{label:<32}{seconds:6.2f} s {len(sizes):4} requests {sum(sizes) / 1000:6.0f} kB")


def main():
    with chromium() as browser, tempfile.TemporaryDirectory() as data:
        party = Party(browser, shtuka_lobby(Method.EYEWITNESS), Path(data), viewport=SMALL)
        phone = browser.new_page(viewport=SMALL, has_touch=True)
        traffic = Traffic(phone)
        throttle(phone)
        fox = phone.locator("button.player", has_text="Fox")

        def board_is_shown():
            pass_time(party, phone, lambda: phone.evaluate(BOARD_IS_SHOWN))

        with measured("First load", party, phone, traffic):
            phone.goto(party.url, wait_until="commit")
            party.until_visible(fox)
        wait(party, phone, QUIET_SECONDS)
        party.tap(fox)
        party.press(YES)
        party.until_visible(phone.locator(".me"))
        with measured("Reload in the lobby", party, phone, traffic):
            phone.reload(wait_until="commit")
            party.until_visible(phone.locator(".me"))
        deal(party)
        wait(party, phone, STUDY_SECONDS)
        with measured("Board, as Eyewitness opens", party, phone, traffic):
            open_the_race(party)
            board_is_shown()
        with measured("Board, after a reload", party, phone, traffic):
            phone.reload(wait_until="commit")
            party.until_visible(phone.locator(".me"))
            board_is_shown()
        party.close()


if __name__ == "__main__":
    main()
