"""The console in a window of its own X server, worked through xdotool."""

import os
import pickle
import socket
import subprocess
import sys
import time
from pathlib import Path

from PIL import ImageGrab

from shtuka.engine.input.inputs import Key
from support.targets import target_named

SIZE = "1272x730"
PATIENCE = 90
BREATH = 0.75
"""Longer than the guard against double taps."""
KEYS = {
    Key.LEFT: "Left",
    Key.RIGHT: "Right",
    Key.YES: "Return",
    Key.NO: "BackSpace",
    Key.CARD: "Tab",
}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Window:
    def __init__(self, folder, pictures, language, house_rules, panel_only):
        self.panel_only = panel_only
        self.data = folder
        self.presses = 0
        self._pictures, self._taken = pictures, set()
        self._drawn, self._errors = folder / "drawn", folder / "errors"
        pictures.mkdir(parents=True)
        server = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", f"{SIZE}x24"]
        self._server = subprocess.Popen(server, stdout=subprocess.PIPE, text=True)
        self._display = ":" + self._server.stdout.readline().strip()
        self._environment = os.environ | {
            "DISPLAY": self._display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "PYTHONPATH": str(Path(__file__).parents[1]),
        }
        settings = folder / "settings.toml"
        phones = ["[phones]", 'address = "127.0.0.1"', f"port = {free_port()}"]
        settings.write_text(
            "\n".join(["[shtuka]", *house_rules, *phones, "[timer]", "enabled = false"])
        )
        command = [sys.executable, "-m", "window.window_console", self._drawn, "--seed", "1"]
        command += ["--config", settings, "--data", folder, "--lang", language, "--window", SIZE]
        with self._errors.open("w") as errors:
            self._console = subprocess.Popen(command, env=self._environment, stderr=errors)
        self.until(self._drawn.exists)
        self._xdotool("mousemove", 5, 5)

    def close(self):
        """Returns whatever the console complained of."""
        for process in (self._console, self._server):
            with process:
                process.terminate()
        return self._errors.read_text()

    def _last_drawn(self, part):
        return pickle.loads(self._drawn.read_bytes())[part]

    view = property(lambda self: self._last_drawn(0))
    lamps = property(lambda self: self._last_drawn(1))
    url = property(lambda self: self._last_drawn(3))
    texts = property(lambda self: self._last_drawn(4))

    @property
    def page(self):
        return self.view.page

    def offers(self, key):
        return any(hint.key is key for hint in self.view.footer)

    def until(self, condition):
        give_up_at = time.monotonic() + PATIENCE
        while not (found := condition()):
            assert self._console.poll() is None, self._errors.read_text()
            assert time.monotonic() < give_up_at, f"still at {self.view}"
            time.sleep(0.03)
        return found

    def see(self, kind, **fields):
        """Waits for such a page, and photographs it."""

        def wanted():
            page = self.page
            fits = all(getattr(page, name, None) == value for name, value in fields.items())
            return isinstance(page, kind) and fits and page

        page = self.until(wanted)
        time.sleep(BREATH)
        self.photograph()
        return page

    def photograph(self):
        view = self.view
        labels = tuple(hint.label for hint in view.footer)
        kind = type(view.page).__name__, getattr(view.page, "mood", None), labels, view.notices
        if kind not in self._taken:
            self._taken.add(kind)
            picture = ImageGrab.grab(xdisplay=self._display)
            picture.save(self._pictures / f"{len(self._taken):02}-{kind[0]}.png", compress_level=1)

    def _xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self._environment, check=True)

    def set_layout(self, name):
        # X gives xdotool's keyboard a layout of its own until that has been used.
        self._xdotool("key", "Shift_L")
        subprocess.run(["setxkbmap", name], env=self._environment, check=True)

    def down(self, key):
        self._xdotool("keydown", KEYS.get(key, key))

    def up(self, key):
        self._xdotool("keyup", KEYS.get(key, key))

    def press(self, *keys, then=BREATH):
        """Panel keys are counted; a number is a seat, and anything else a key of the keyboard."""
        for key in keys:
            self.presses += isinstance(key, Key)
            self._xdotool("key", "--delay", 40, KEYS.get(key, key))
            time.sleep(then)

    def click(self, target, then=BREATH):
        assert not self.panel_only
        x, y, width, height = next(a for a, c in self._last_drawn(2) if c == target_named(target))
        self.presses += 1
        self._xdotool("mousemove", x + width // 2, y + height // 2, "click", 1)
        time.sleep(then)

    def choose(self, wanted):
        """An item by its icon or label, walking the cursor to it."""
        menu = self.page.menu
        (index,) = (n for n, item in enumerate(menu.items) if wanted in (item.icon, item.label))
        while (cursor := self.page.menu.cursor) != index:
            self.press(Key.RIGHT if index > cursor else Key.LEFT, then=0.3)
            self.until(lambda: self.page.menu.cursor != cursor)
        self.press(Key.YES)
