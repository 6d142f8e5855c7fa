"""The console's speaker.

A worker process does the playing. pygame holds the GIL for as long as a card takes to open, and
synthesis would hold it too; in a thread, either would delay frames and lamps.
"""

import pickle
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import closing

import msgspec

from shtuka.engine.output.cues import Cue
from shtuka.engine.output.speakers import AUTOMATIC, SoundOutput, SpeakerReport, output_of
from shtuka.engine.speech.remarks import Speech
from shtuka.errors import UserError
from shtuka.sound.jingle import Jingles
from shtuka.sound.messages import CueRequest, DeviceRequest, Request, SpeechRequest
from shtuka.translations import _
from shtuka.worker import priority
from shtuka.worker.process import Process, StartError
from shtuka.worker.streams import StreamWorker

QUIETEST_GAIN = 1 / 128
"""SDL's smallest step above silence."""
_MAX_UNSENT = 256
_PROVEN_SECONDS = 10.0
"""A card that stops sooner than this after opening is taken to be faulty."""


def gain_of(volume: int) -> float:
    """Squared, so that equal steps of volume sound about equal."""
    if volume <= 0:
        return 0.0
    return QUIETEST_GAIN + (1 - QUIETEST_GAIN) * (min(volume, 100) / 100) ** 2


class Speaker(StreamWorker):
    """Runs `module`, which calls `player.main`.

    `device` is an output's key, part of a card's name, or an ALSA name such as `hw:1`.
    The games' `jingles` are sent to the process, which would take 8 MB to import the games.
    """

    START_SECONDS = 20.0
    EXIT_SECONDS = 0.0
    LONGEST_RETRY_SECONDS = 4.0  # Each unplugging of the card in use ends the process.
    QUIET = True  # ALSA prints a page for each device that it fails to open.

    def __init__(
        self, module: str, volume: int, device: str | None = None, jingles: Jingles | None = None
    ) -> None:
        self.volume = volume
        """From 0 to 100."""
        self._device = device or AUTOMATIC
        self._jingles = pickle.dumps({str(name): each for name, each in (jingles or {}).items()})
        self._report: SpeakerReport | None = None
        self._opened_at = 0.0
        self._failed: SoundOutput | None = None
        self._reported = threading.Event()
        self._post: Callable[[SpeakerReport], None] = lambda _report: None
        self._posting = threading.Lock()
        self._unsent: deque[Request] = deque(maxlen=_MAX_UNSENT)
        super().__init__(module, [])

    def report_to(self, post: Callable[[SpeakerReport], None]) -> None:
        """`post` gets the latest report and each later one, in place of the last listener."""
        with self._posting:
            self._post = post
            if self._report:
                post(self._report)

    def use(self, device: str, *, sample: bool = False) -> None:
        if sample or device != self._device:
            self._device = device
            self._send(DeviceRequest(device, gain_of(self.volume) if sample else 0.0))

    def play(self, cue: Cue) -> None:
        if gain := gain_of(self.volume):
            self._send(CueRequest(cue.sound, cue.seat, gain, time.monotonic()))

    def say(self, speech: Speech) -> None:
        self._send(SpeechRequest(speech, gain_of(self.volume), time.monotonic()))

    @property
    def in_use(self) -> str | None:
        """The name of the card that is open."""
        report = self._report
        return report.in_use.full_name if report and report.in_use else None

    @property
    def problem(self) -> str | None:
        """What is wrong, with its remedy. None while all is well, or the card is still opening."""
        return _problem(report) if (report := self._report) else None

    def wait_until_open(self) -> None:
        """Wait for the first try at the card to end, after which `problem` is its verdict."""
        self._reported.wait()

    def _send(self, request: Request) -> None:
        self._unsent.append(request)
        self._wake()

    def _feed(self, process: Process) -> None:
        priority.run_in_real_time(priority.SOUND)
        process.send(self._jingles)
        process.send(msgspec.json.encode(DeviceRequest(self._device, failed=self._failed)))
        while True:
            while self._unsent:
                process.send(msgspec.json.encode(self._unsent.popleft()))
            self._wait()

    def _on_message(self, message: bytes) -> None:
        report = msgspec.json.decode(message, type=SpeakerReport)
        if self._report is None or report.in_use != self._report.in_use:
            self._opened_at = time.monotonic()
        self._note(report)

    def _on_exit(self, failure: OSError | None) -> None:
        if failure:
            last = self._report or SpeakerReport()
            was_brief = time.monotonic() - self._opened_at < _PROVEN_SECONDS
            self._failed = last.in_use if was_brief else None
            error = str(failure) if isinstance(failure, StartError) else ""
            # The list stays, so that Settings does not empty while the process restarts.
            self._note(SpeakerReport(self._device, last.outputs, error=error))
        self._reported.set()

    def _note(self, report: SpeakerReport) -> None:
        with self._posting:
            self._report = report
            self._post(report)
        self._reported.set()


def try_speaker(module: str, device: str | None) -> str:
    """Open a card as the console would, and give its name. Raises UserError if all is not well."""
    with closing(Speaker(module, 0, device)) as speaker:
        speaker.wait_until_open()
        name, problem = speaker.in_use, speaker.problem
    if problem or not name:
        raise UserError(problem)
    return name


def _problem(report: SpeakerReport) -> str | None:
    if report.in_use is None:
        if not report.error:
            return _("The sound card does not answer. Check that it is plugged in.")
        return _(
            "There is no sound ({reason}). "
            "Plug in a sound card, or close the program that is using it."
        ).format(reason=report.error)
    if report.silent:
        return _("The screen has no sound. Plug in a USB speaker.")
    if report.fell_back:
        picked = output_of(report.device)
        return _(
            "“{device}” is missing or busy, so the sound goes to: {speaker}. "
            "Plug it in, or choose another speaker in Settings."
        ).format(device=picked.label if picked else report.device, speaker=report.in_use.full_name)
    return None
