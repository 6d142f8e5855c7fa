"""The process that makes the sounds and plays them, until the console or the card goes away."""

import math
import os
import pickle
import time
from collections import deque
from contextlib import suppress
from typing import NoReturn

import msgspec
import pygame

from shtuka.engine.output.cues import Sound
from shtuka.sound.card import Mixer
from shtuka.sound.chooser import CardLostError, Chooser
from shtuka.sound.clip import Clip
from shtuka.sound.jingle import Jingles
from shtuka.sound.jingles import COMMON_JINGLES
from shtuka.sound.messages import CueRequest, DeviceRequest, Request, SpeechRequest
from shtuka.sound.talker import Talker
from shtuka.worker import priority
from shtuka.worker.process import Channel

STALE_SECONDS = 0.4
"""A sound this late would be taken for something else."""
WATCH_SECONDS = 0.5
TALK_SECONDS = 0.03
"""How often a line or a sample that is waiting looks for its turn."""
SAMPLE_DELAY = 0.5
"""For the menu's click to end, and a TV to notice the new stream."""


class Player:
    def __init__(self, jingles: Jingles, chooser: Chooser) -> None:
        self._jingles = jingles
        self._chooser = chooser
        self._talker = Talker()
        self._format: object = None
        self._clips: dict[tuple[str, int | None], Clip] = {}
        self._unmade: deque[tuple[str, int | None]] = deque()
        self._sample_at, self._sample_gain = math.inf, 0.0

    @property
    def patience(self) -> float:
        """How long to wait for a request before `idle`."""
        if not self._chooser.is_open:
            return WATCH_SECONDS
        if self._unmade:
            return 0
        is_waiting = self._talker.has_more or self._sample_at < math.inf
        return TALK_SECONDS if is_waiting else WATCH_SECONDS

    def handle(self, request: Request) -> None:
        match request:
            case DeviceRequest(device, gain, failed):
                self._chooser.use(device, time.monotonic(), failed)
                self._follow_format()
                if gain and self._chooser.is_open:
                    self._sample_at, self._sample_gain = time.monotonic() + SAMPLE_DELAY, gain
            case SpeechRequest() if self._chooser.is_open:
                self._talker.add(request)
            case CueRequest(sound, seat, gain, at) if self._chooser.is_open:
                if time.monotonic() - at < STALE_SECONDS:
                    self._clip(sound, seat if seat in self._jingles[sound].seats else None).play(
                        gain
                    )

    def idle(self) -> None:
        """When no sound is waiting to be played. The jingles are synthesized ahead, in order."""
        self._chooser.watch(time.monotonic())
        self._follow_format()
        if not self._chooser.is_open:
            return
        if time.monotonic() >= self._sample_at:
            self._sample_at = math.inf
            self._clip(Sound.WIN, None).play(self._sample_gain)
        self._talker.advance(time.monotonic())
        if self._unmade:
            self._clip(*self._unmade.popleft())

    def _follow_format(self) -> None:
        """The clips suit any card that has the same rate and channels."""
        if (present := pygame.mixer.get_init()) and present != self._format:
            self._format, self._clips = present, {}
            jingles = self._jingles.items()
            self._unmade = deque((name, seat) for name, each in jingles for seat in each.seats)

    def _clip(self, name: str, seat: int | None) -> Clip:
        if (name, seat) not in self._clips:
            with priority.out_of_real_time():
                self._clips[name, seat] = Clip(self._jingles[name].synthesize(seat))
        return self._clips[name, seat]


def main() -> NoReturn:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_NO_SIGNAL_HANDLERS="1")
    channel, chooser = Channel(), Chooser(Mixer())
    decoder, reported = msgspec.json.Decoder(Request), None
    # SDL's mixing thread inherits the priority, whenever a card is opened.
    with suppress(EOFError, CardLostError), priority.starting_real_time_threads(priority.SOUND):
        player = Player({**COMMON_JINGLES, **pickle.loads(channel.receive())}, chooser)
        # No heartbeat goes before the first card is open, which has longer than a later one.
        player.handle(decoder.decode(channel.receive()))
        while True:
            if chooser.report != reported:
                reported = chooser.report
                channel.send(msgspec.json.encode(reported))
            if message := channel.poll(player.patience):
                player.handle(decoder.decode(message))
            else:
                player.idle()
    # The kernel closes the card.
    os._exit(0)
