"""Turns keys, the mouse and fingers into the engine's inputs."""

from collections.abc import Hashable
from string import ascii_uppercase, digits

import pygame

from shtuka.engine.input.inputs import Input, Key, PanelEdge, StandEdge, Tap, Typed
from shtuka.engine.input.targets import Target
from shtuka.engine.seats import SEATS
from shtuka.screen.kit.frame import Control, Seat, Stand
from shtuka.table import Edge, Source

# Scancodes name a key's place, so the seats are the same keys in every layout.
_SEAT_KEYS = {
    first + seat - 1: Seat(seat) for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1) for seat in SEATS
}
BANK_KEYS = dict(zip(SEATS, "ADSWJLKI", strict=True))
"""A cluster for each player's hand: left and right to choose, down to play, up for the rest."""
_BANK_SEATS = {getattr(pygame, f"KSCAN_{key}"): Seat(seat) for seat, key in BANK_KEYS.items()}
_QWERTY = {
    **{getattr(pygame, f"KSCAN_{key}"): key for key in ascii_uppercase + digits},
    **{getattr(pygame, f"KSCAN_KP_{key}"): key for key in digits},
    # These are letters in the Russian layout.
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
    pygame.KSCAN_SEMICOLON: ";",
    pygame.KSCAN_APOSTROPHE: "'",
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
    pygame.KSCAN_GRAVE: "`",
}
_PANEL_KEYS = {
    pygame.K_LEFT: Key.LEFT,
    pygame.K_RIGHT: Key.RIGHT,
    pygame.K_RETURN: Key.YES,
    pygame.K_KP_ENTER: Key.YES,
    pygame.K_BACKSPACE: Key.NO,
    pygame.K_TAB: Key.CARD,
}
# Alt+Tab is meant for the desktop, and must not show the card on the way.
_SHORTCUTS = pygame.KMOD_ALT | pygame.KMOD_GUI


def keyboard_control(
    event: pygame.Event, *, typing: bool, stand_lifted: bool, banks: bool
) -> Control | None:
    scancode = getattr(event, "scancode", 0)
    if seat := _SEAT_KEYS.get(scancode):
        return None if typing else seat
    if getattr(event, "mod", 0) & _SHORTCUTS:
        return None
    if banks and not typing and scancode in _BANK_SEATS:
        return _BANK_SEATS[scancode]
    if event.key == pygame.K_SPACE:
        return None if typing else Stand(lifts=not stand_lifted)
    return _PANEL_KEYS.get(event.key)


def bank_key_names() -> dict[int, str]:
    """By seat, as the keys are marked. A keyboard for another script has QWERTY's letters too."""
    # Indexing this by a character gives the scancode of the key that types it in this layout.
    scancodes = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    if not scancodes[pygame.K_a]:
        return BANK_KEYS
    marks = {int(scancodes[code]): chr(code).upper() for code in range(0x21, 0x100)}
    return {s.number: marks.get(code, BANK_KEYS[s.number]) for code, s in _BANK_SEATS.items()}


class Typing:
    """Joins text to the key that typed it, which SDL reports in the event before."""

    def __init__(self) -> None:
        self._place: str | None = None

    def key_down(self, event: pygame.Event, at: float) -> list[Input]:
        self._place = _QWERTY.get(getattr(event, "scancode", 0))
        # No text follows a dead key, or the keypad without Num Lock.
        if self._place and getattr(event, "unicode", None) == "":
            return self.text("", at, grabbing=False)
        return []

    def text(self, text: str, at: float, *, grabbing: bool) -> list[Input]:
        place, self._place = self._place, None
        if place is None:
            # The key that made a grab goes on typing for as long as it is down.
            return [] if grabbing else [Typed(text, at)]
        return [Typed(text, at, "" if place == text.upper() else place)]


def _edges(control: Control | None, pressed: bool, source: Source, at: float) -> list[Input]:
    match control:
        case Key():
            return [PanelEdge(source, control, pressed, at)]
        case Seat(number):
            return [Edge(source, number, pressed, at)]
        case Stand(lifts) if pressed:
            return [StandEdge(source, lifts, at)]
        case Target() if pressed:
            return [Tap(control, at)]
    return []


class Grips:
    """What each key, finger or mouse button holds down. The last to let go releases it."""

    def __init__(self) -> None:
        self._grips: dict[Hashable, Control | None] = {}
        self.held: frozenset[Control] = frozenset()

    def __contains__(self, holder: Hashable) -> bool:
        return holder in self._grips

    def of(self, holder: Hashable) -> Control | None:
        return self._grips.get(holder)

    def press(
        self, holder: Hashable, control: Control | None, source: Source, at: float
    ) -> list[Input]:
        # A release can get lost, and the holder's next press shows that it happened.
        inputs = self.release(holder, source, at)
        if control not in self.held:
            inputs += _edges(control, True, source, at)
        self._grips[holder] = control
        self._recount()
        return inputs

    def release(self, holder: Hashable, source: Source, at: float) -> list[Input]:
        control = self._grips.pop(holder, None)
        self._recount()
        return [] if control in self.held else _edges(control, False, source, at)

    def release_all(self, source: Source, at: float) -> list[Input]:
        return [edge for holder in list(self._grips) for edge in self.release(holder, source, at)]

    def _recount(self) -> None:
        self.held = frozenset(control for control in self._grips.values() if control)
