"""The real engine and the real server on loopback, with the owner's page open."""

import queue
import re
import threading
import time
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

from engine.owner import owners
from shtuka.boards.registry import all_boards
from shtuka.engine.input.inputs import OwnerAddress
from shtuka.engine.owner.scene import OwnerCodePage
from shtuka.settings.model import PhoneSettings
from support.evening import LEFT
from web.browser import PORTRAIT, TIMEOUT
from web.phone_clients import real_hub


class OwnersEvening(owners.OwnersEvening):
    """With the packs and editions of a data folder. Any thread may work it."""

    def __init__(self, data, **options):
        self.data = data
        self.lock = threading.RLock()
        self.after_step = lambda: None
        super().__init__(**options)

    def boards(self):
        return all_boards(self.data)

    def send(self, *inputs):
        with self.lock:
            super().send(*inputs)
            self.after_step()

    def wait(self, seconds):
        with self.lock:
            super().wait(seconds)
            self.after_step()

    def restart(self, off_for=1.0):
        with self.lock:
            super().restart(off_for)


class Rig:
    """The engine keeps the test's clock. A thread passes it whatever the server posts, at once."""

    def __init__(self, evening, hub=real_hub):
        self.evening = evening
        self.data = evening.data
        self.errors = []
        self.address = None
        self._new_hub = hub
        self._contexts = []
        self._posted = queue.SimpleQueue()
        self._port = 0
        self.start_server()
        evening.after_step = self._publish
        self._thread = threading.Thread(target=self._pass_on, daemon=True)
        self._thread.start()

    def start_server(self):
        settings = PhoneSettings("127.0.0.1", self._port)
        self.hub = self._new_hub(settings, self._posted.put, self.data)
        self._publish()

    def stop_server(self):
        self.hub.close()

    def restart_console(self):
        self.stop_server()
        self.evening.restart()
        self.start_server()

    def _publish(self):
        engine = self.evening.engine
        self.hub.publish(engine.phone_snapshot, owner=engine.owner_snapshot)

    def _pass_on(self):
        while (event := self._posted.get()) is not None:
            if isinstance(event, OwnerAddress) and event.address.url:
                self.address = event.address.url
                self._port = urlsplit(self.address).port
            self.evening.send(event)

    def until(self, condition, page=None):
        """Returns the condition's first true value. Give a page whose events must be handled."""
        give_up_at = time.monotonic() + TIMEOUT
        while not (value := condition()):
            assert time.monotonic() < give_up_at, "it never happened"
            page.wait_for_timeout(10) if page else time.sleep(0.005)
        return value

    @property
    def url(self):
        """Of the page, with no code."""
        return self.address.partition("#")[0]

    def show_code(self):
        """From the home screen. Gives the link in the QR code."""
        evening = self.evening
        evening.choose_icon("⚙", "🔑")
        if evening.engine.owner_snapshot.key is None:
            evening.press(LEFT)
        self.until(lambda: isinstance(evening.page, OwnerCodePage))
        return self.address

    def new_page(self, browser, **screen):
        """A browser that is not the owner's yet. One under 1000 px wide has a touch screen."""
        screen = {"viewport": PORTRAIT, "reduced_motion": "reduce"} | screen
        is_phone = screen["viewport"]["width"] < 1000
        context = browser.new_context(**{"is_mobile": is_phone, "has_touch": is_phone} | screen)
        context.set_default_timeout(TIMEOUT * 1000)
        self._contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note)
        return page

    def sign_in(self, browser, **screen):
        """From the console's home screen, and back there. Gives the page, on its home screen."""
        page = self.new_page(browser, **screen)
        page.goto(self.show_code())
        page.locator("#door button").click()
        page.locator(".tiles").wait_for()
        self.evening.go_home()
        return page

    def _note(self, message):
        # Chromium logs every refusal and every lost connection, which the page itself shows.
        refused = re.match(r"Failed to load resource", message.text)
        is_file = (
            re.search(r"/(static-\w+|emoji)/", message.location["url"]) and "404" in message.text
        )
        if message.type in ("error", "warning") and (is_file or not refused):
            self.errors.append(f"{message.text} {message.location['url']}")

    def close(self):
        for context in self._contexts:
            context.close()
        self.hub.close()
        self._posted.put(None)
        self._thread.join()


@contextmanager
def running(evening, **options):
    with closing(Rig(evening, **options)) as rig:
        yield rig
    assert rig.errors == []
