"""The latest drawings, and keeping another copy of them up to date."""

import threading
from collections.abc import Callable, Iterable

from shtuka.sketch.sheet import WIPE, Ink, Seen, Sheet, Stroke

MAX_SHEETS = 32
"""Enough for two Photofits at a full table, so that undo finds the earlier one."""


class Reader:
    """What one other copy has been told, by sheet."""

    def __init__(self) -> None:
        self.told: dict[str, tuple[int, Seen]] = {}


class Sketchbook:
    """Any thread may use it."""

    def __init__(self) -> None:
        self.version = 0
        self.on_drawn: Callable[[], None] = lambda: None
        """Called after a change that was made here, and not merely applied."""
        self._sheets: dict[str, Sheet] = {}
        self._lock = threading.RLock()

    def visible(self, key: str) -> tuple[Stroke, ...]:
        with self._lock:
            return self._sheets[key].visible() if key in self._sheets else ()

    def apply(self, inks: Iterable[Ink]) -> bool:
        """Returns whether anything has changed."""
        with self._lock:
            changes = sum(self._sheet(ink.sheet).apply(ink) for ink in inks)
            self.version += changes
            return changes > 0

    def news(self, reader: Reader, keys: Iterable[str] | None = None) -> list[Ink]:
        """Of these sheets, or of all. One that is left out is sent whole the next time."""
        with self._lock:
            wanted = self._sheets if keys is None else keys
            inks, told = [], {}
            for sheet in (self._sheets[key] for key in wanted if key in self._sheets):
                version, seen = reader.told.get(sheet.key, (0, {}))
                inks += sheet.news(seen) if version != sheet.version else []
                told[sheet.key] = sheet.version, seen
            reader.told = told
            return inks

    def begin_stroke(self, key: str, colour: int, point: tuple[int, int]) -> Ink:
        with self._lock:
            return self.draw(Ink(key, self._sheet(key).next_stroke, colour, 0, point))

    def draw(self, ink: Ink) -> Ink:
        if self.apply([ink]):
            self.on_drawn()
        return ink

    def undo(self, key: str) -> None:
        with self._lock:
            if (last := self._sheet(key).last_stroke) is not None:
                self.draw(Ink(key, last, erase=True))

    def clear(self, key: str) -> None:
        if self.visible(key):
            self.begin_stroke(key, WIPE, (0, 0))

    def _sheet(self, key: str) -> Sheet:
        if key not in self._sheets:
            if len(self._sheets) >= MAX_SHEETS:
                del self._sheets[next(iter(self._sheets))]
            self._sheets[key] = Sheet(key)
        return self._sheets[key]
