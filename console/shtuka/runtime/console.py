"""`shtuka play`: the console, with everything that is plugged into it."""

import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from shtuka.boards.drawing.pictures import Pictures
from shtuka.boards.editions.worker import EditionWorker
from shtuka.engine.engine import Engine
from shtuka.engine.input.inputs import Attached, Fault, StandEdge
from shtuka.engine.seats import SEATS
from shtuka.hardware.devices import open_devices
from shtuka.hardware.pads import Pads
from shtuka.hardware.strip import open_track
from shtuka.hardware.timer.link import TimerLink
from shtuka.runtime import phone_process, sound_process
from shtuka.runtime.assembly import Launch, make_engine
from shtuka.runtime.bots import ProcessBotRunner
from shtuka.runtime.crash_log import CrashFile
from shtuka.runtime.engine_thread import Inbox
from shtuka.runtime.frame_loop import FrameLoop
from shtuka.runtime.games import all_painters, phone_pages
from shtuka.runtime.kiosk import Watchdog, power_off_or_restart, wait_for_screen
from shtuka.runtime.play_clock import PlayClock
from shtuka.runtime.polling import POLLED, Poller
from shtuka.screen.display import open_display
from shtuka.screen.screen import Screen
from shtuka.settings.model import StandKind
from shtuka.sound.speaker import Speaker
from shtuka.store.sqlite_store import SqliteStore
from shtuka.web.hub import PhoneHub


class Console:
    """The display, the pads and the speaker, which the demo uses too."""

    def __init__(
        self, launch: Launch, parts: ExitStack, cache: Path | None, data: Path | None = None
    ) -> None:
        settings = launch.settings
        self.inbox = Inbox()
        self.clock = PlayClock()
        self.phones: PhoneHub | None = None
        open_it = partial(open_display, launch.window, fullscreen=launch.fullscreen)
        if launch.kiosk:
            wait_for_screen(open_it)
        else:
            open_it()
        self._watchdog = Watchdog() if launch.kiosk else None
        parts.callback(pygame.display.quit)
        self.pictures = parts.enter_context(closing(Pictures(cache, data=data)))
        self.speaker = Speaker(sound_process.__name__, settings.sound.volume, settings.sound.device)
        parts.callback(self.speaker.close)
        self._pads = parts.enter_context(closing(Pads(settings.pads)))
        drawn = not launch.fullscreen
        self.screen = Screen(
            all_painters(), self.pictures, rotation=settings.screen.rotation, console=drawn
        )
        self._poller = Poller(self.screen, self._pads, pointer_grabs=drawn)

    def run(self, engine: Engine, go_on: Callable[[], bool] = lambda: True) -> None:
        loop = FrameLoop(engine, self.inbox, self.clock, self.screen, self._poller)
        watchdog = self._watchdog

        def after_step() -> None:
            self._pads.light(engine.lit_pads)
            if self.phones is not None:
                self.phones.publish(
                    engine.phone_snapshot, self.clock.frozen_seconds, engine.owner_snapshot
                )
            if watchdog is not None:
                watchdog.after_step()

        def after_frame() -> None:
            if watchdog is not None:
                watchdog.after_frame(time.monotonic())

        loop.run(after_step, after_frame, go_on)


def play(launch: Launch, data: Path) -> None:
    with ExitStack() as parts:
        console = Console(launch, parts, data / "pictures", data)
        engine = connect(launch, console, parts, data)
        console.run(engine)
    power_off_or_restart(engine.exit_by)


def connect(
    launch: Launch, console: Console, parts: ExitStack, data: Path, pin_factory: Any = None
) -> Engine:
    """Opens the store and every wired device, and makes the engine."""
    settings, post = launch.settings, console.inbox.post
    store = parts.enter_context(closing(SqliteStore(data, post)))
    if launch.settings_error is not None:
        post(Fault("settings", launch.settings_error))
    if not launch.fullscreen:
        post(StandEdge(POLLED, lifted=False, at=time.monotonic()))
    devices = parts.enter_context(closing(open_devices(settings, post, pin_factory=pin_factory)))
    if not devices.has_gpio:
        post(Attached(POLLED, tuple(SEATS), in_use=False))
    track = open_track(settings.track, all_painters().tracks, post, clock=console.clock.now)
    parts.callback(track.close)
    sampling = settings.stand.kind is StandKind.TIMER
    parts.enter_context(closing(TimerLink(settings.timer, post, sampling=sampling)))
    pages, sketches = phone_pages(), console.screen.sketches
    hub = PhoneHub(phone_process.__name__, settings.phones, post, data, pages, sketches)
    console.phones = parts.enter_context(closing(hub))
    return make_engine(
        launch,
        devices.lamps,
        console.speaker,
        store,
        parts.enter_context(closing(ProcessBotRunner(post))),
        time.monotonic(),
        handset=devices.has_gpio and launch.fullscreen,
        track=track,
        data=data,
        crashes=parts.enter_context(CrashFile(data)),
        editions=parts.enter_context(closing(EditionWorker(data))),
    )
