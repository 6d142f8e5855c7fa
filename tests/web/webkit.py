"""Debian's WebKit under Xvfb, driven through the W3C WebDriver protocol."""

import base64
import json
import os
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection

from firmware.firmware_build import require
from support.debian_packages import WEBKIT_TEST_EVIDENCE
from web.browser import TIMEOUT

_SCALE = 2


class WebKit:
    def __init__(self, port):
        self._port, self._path = port, "/session"
        self._path += "/" + self.ask("POST", "", capabilities={})["sessionId"]

    def ask(self, method, path, **fields):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=TIMEOUT)
        connection.request(
            method, self._path + path, json.dumps(fields) if method == "POST" else None
        )
        response = connection.getresponse()
        value = json.load(response)["value"]
        connection.close()
        assert response.status == 200, value
        return value

    def evaluate(self, expression):
        return self.ask("POST", "/execute/sync", script=f"return {expression}", args=[])

    def _element(self, selector):
        (name,) = self.ask("POST", "/element", using="css selector", value=selector).values()
        return f"/element/{name}"

    def click(self, selector):
        """By its place, since the driver's own aim leaves out the scale."""
        box = self.evaluate(
            f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()"
        )
        x, y = (
            round(_SCALE * at) for at in (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        )
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.ask("POST", "/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def type(self, selector, text):
        self.ask("POST", f"{self._element(selector)}/value", text=text)

    def resize(self, width, height):
        """Of the page, without the window's own bars."""
        bars = self.ask("GET", "/window/rect")["height"] - _SCALE * self.evaluate("innerHeight")
        self.ask("POST", "/window/rect", width=_SCALE * width, height=_SCALE * height + bars)

    def screenshot(self, file):
        decoded = "Promise.allSettled([...document.images].map((each) => each.decode()))"
        self.ask("POST", "/execute/async", script=f"{decoded}.then(() => arguments[0]())", args=[])
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(base64.b64decode(self.ask("GET", "/screenshot")))


@contextmanager
def _running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def webkit(home):
    require(*WEBKIT_TEST_EVIDENCE)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    with ExitStack() as stack:
        xvfb = ("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1400x24")
        screen = stack.enter_context(_running(*xvfb, stdout=subprocess.PIPE, text=True))
        display = ":" + screen.stdout.readline().strip()
        environment = {"PATH": os.environ["PATH"], "HOME": str(home), "DISPLAY": display}
        # The window cannot be narrower than its toolbar, so the page is drawn larger.
        environment["GDK_DPI_SCALE"] = str(_SCALE)
        stack.enter_context(_running("WebKitWebDriver", f"--port={port}", env=environment))
        give_up_at = time.monotonic() + TIMEOUT
        while not _is_listening(port):
            assert time.monotonic() < give_up_at, "WebKitWebDriver did not start"
            time.sleep(0.05)
        browser = WebKit(port)
        stack.callback(browser.ask, "DELETE", "")
        yield browser
