"""From a press reaching the console to the lamps' latch, with the screen and the painter busy."""

import os
import pty
import statistics
import subprocess
import sys
import tempfile
import threading
import time
import tty
from bisect import bisect
from contextlib import ExitStack, closing, nullcontext
from itertools import count
from pathlib import Path
from unittest.mock import patch

from bench.tools.figures import report, report_times
from hardware.pins import RigFactory
from hardware.timer.simulator import Simulator
from shtuka.boards.drawing.pictures import Pictures
from shtuka.engine.input.inputs import Key, PanelEdge
from shtuka.engine.timers import PressGuard
from shtuka.play.shtuka.scenes import race
from shtuka.play.shtuka.views import GrabPage, Mood
from shtuka.runtime.assembly import Launch
from shtuka.runtime.console import Console, connect
from shtuka.screen.screen import Screen
from shtuka.settings.model import SeatSettings, Settings, ShtukaSettings, TimerSettings
from shtuka.table import Source, arbiter

RACES = 300
PANEL = Source("panel")
SHTUKA = ShtukaSettings(boards="own-box")
ON_GPIO = Settings(shtuka=SHTUKA, timer=TimerSettings(enabled=False))


def until(condition):
    give_up_at = time.monotonic() + 10
    while not condition():
        if time.monotonic() > give_up_at:
            raise TimeoutError("the game has stopped: is the machine too busy for the simulator?")
        time.sleep(0.01)


class Session:
    """The whole console on mock pins. Each race is undone, so that the next follows quickly."""

    def __init__(self, parts, settings):
        self.latches, self.frames = [], []
        self.latch_pin = settings.lamps.latch
        self.pins = RigFactory(time.monotonic, self.note_rise)
        parts.enter_context(patch.object(PressGuard, "start", lambda guard, seconds=0: None))
        parts.enter_context(patch.object(race, "REOPEN_SECONDS", 0.05))
        parts.enter_context(patch.object(arbiter, "EARLY_WINDOW", 0))
        parts.enter_context(patch.object(Screen, "draw", self.redrawing(Screen.draw)))
        self.painter = parts.enter_context(closing(Pictures(None)))
        self.widths = count(1500, 3)
        launch = Launch(settings, seed=1, window=(800, 480))
        self.console = Console(launch, parts, cache=None)
        data = Path(parts.enter_context(tempfile.TemporaryDirectory()))
        self.engine = connect(launch, self.console, parts, data, self.pins)

    def note_rise(self, pin):
        if pin == self.latch_pin:
            self.latches.append(time.monotonic())

    def redrawing(self, draw):
        def draw_everything(screen, *arguments):
            self.frames.append(time.monotonic())
            screen.invalidate()
            return draw(screen, *arguments)

        return draw_everything

    def key(self, key):
        now = time.monotonic()
        self.console.inbox.post(PanelEdge(PANEL, key, True, now), PanelEdge(PANEL, key, False, now))
        time.sleep(0.05)

    def play(self, tap, pressed):
        """`tap(seat)` presses and releases a seat, and returns when the press was handed over."""
        self.key(Key.YES)
        until(lambda: self.engine.lit)
        for seat in (1, 2, 3, 4):
            tap(seat)
        for _start in range(3):
            self.key(Key.YES)
        for _race in range(RACES):
            until(lambda: getattr(self.engine.view.page, "mood", None) is Mood.OPEN)
            if not self.painter.busy:
                self.painter.board("seaside", (next(self.widths), 1000))
            pressed.append(tap(min(self.engine.lit)))
            until(lambda: isinstance(self.engine.view.page, GrabPage))
            self.key(Key.LEFT)

    def measure(self, what, tap):
        pressed = []
        guest = threading.Thread(target=self.play, args=(tap, pressed), daemon=True)
        stolen_before = stolen_seconds()
        guest.start()
        self.console.run(self.engine, guest.is_alive)
        lamp = [self.latches[bisect(self.latches, at)] - at for at in pressed]
        self.delays = dict(zip(pressed, lamp, strict=True))
        polled = [self.frames[bisect(self.frames, at)] - at for at in pressed]
        report_times(what, lamp)
        report_times("  polling once a frame, at best", polled)
        report(
            "  ratio of the medians", f"{statistics.median(polled) / statistics.median(lamp):.1f}"
        )

        report("  taken from this machine by its host", f"{stolen_seconds() - stolen_before:.2f} s")


def stolen_seconds():
    """A virtual machine that is put aside in mid-race measures its host, not the console."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


def outside(parts, *arguments, **options):
    command = [sys.executable, "-m", "bench.tools.outside", *map(str, arguments)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    return parts.enter_context(subprocess.Popen(command, **pipes, **options))


def from_gpio(settings=ON_GPIO, prepare=lambda _session: nullcontext()):
    """`prepare(session)` gives a context to measure in."""
    with ExitStack() as parts:
        world = outside(parts)
        session = Session(parts, settings)

        def tap(seat):
            pin = session.pins.pin(settings.seats.pins[seat - 1])
            print(file=world.stdin)
            # Like lgpio's thread, this one sleeps on a pipe and must win the interpreter back.
            edge_at = float(world.stdout.readline())
            pin.drive_low()
            time.sleep(0.03)
            pin.drive_high()
            return edge_at

        with prepare(session):
            session.measure("GPIO edge to lamp", tap)


def from_the_timer():
    with ExitStack() as parts:
        folder = Path(parts.enter_context(tempfile.TemporaryDirectory()))
        timer = parts.enter_context(Simulator(folder / "timer"))
        near, far = pty.openpty()
        tty.setraw(far)
        world = outside(parts, timer.port, near, timer.pid, pass_fds=[near])
        port = TimerSettings(port=os.ttyname(far))
        session = Session(parts, Settings(shtuka=SHTUKA, seats=SeatSettings(()), timer=port))

        def tap(seat):
            timer.press(seat, hold=0.02)
            time.sleep(0.08)
            return float(world.stdout.readline())

        session.measure("a report's last byte to lamp", tap)


def run():
    from_gpio()
    from_the_timer()
