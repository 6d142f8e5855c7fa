"""Crashes, kept in a file of the data folder with the game that was being resumed at the time."""

import faulthandler
import os
import traceback
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import Self

from shtuka.store.files import CRASHES

_HEADING = "\n== resuming: "


class CrashFile:
    """A heading names the suspect, and a traceback under it is a crash.

    An exception is written on leaving the `with`. A segmentation fault, or the watchdog's abort
    of a hung console, is written by `faulthandler`.
    """

    def __init__(self, folder: Path) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._file = (folder / CRASHES).open("a+b", buffering=0)
            text = (folder / CRASHES).read_text("utf-8", "replace")
        except OSError:
            # The store reports a folder that cannot be written.
            self._file, text = Path(os.devnull).open("a+b", buffering=0), ""  # noqa: SIM115
        sections = (section.partition("\n") for section in text.split(_HEADING))
        self._crashes = [(game, trace) for game, _newline, trace in sections if game and trace]
        self._suspect = ""
        self._write()

    def __enter__(self) -> Self:
        faulthandler.enable(self._file)
        return self

    def __exit__(self, _kind: object, error: object, _trace: TracebackType | None) -> None:
        if isinstance(error, Exception):
            self.note(error)
        self.suspect(None)
        faulthandler.disable()
        self._file.close()

    def note(self, error: Exception) -> None:
        if self._suspect:
            self._crashes.append((self._suspect, "".join(traceback.format_exception(error))))
            self._write()

    def suspect(self, game: str | None) -> None:
        self._suspect = game or ""
        self._write()

    def crashes(self, game: str) -> int:
        return sum(suspect == game for suspect, _trace in self._crashes)

    def forget(self, game: str) -> None:
        self._crashes = [crash for crash in self._crashes if crash[0] != game]
        self._write()

    def _write(self) -> None:
        sections = [*self._crashes, (self._suspect, "")]
        text = "".join(f"{_HEADING}{game}\n{trace}" for game, trace in sections if game)
        with suppress(OSError):
            self._file.truncate(0)
            self._file.write(text.encode("utf-8", "replace"))
