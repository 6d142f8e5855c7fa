"""The optional PIN, which keeps a guest who holds the handset from the owner's page."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from msgspec import Meta

from shtuka.engine.events import Declined
from shtuka.engine.flow import Flow
from shtuka.engine.input.inputs import Key
from shtuka.engine.menus.menu import Choice, ChoiceScene
from shtuka.engine.owner.access import is_same
from shtuka.engine.protocols import TextHandler
from shtuka.engine.saving.records import Document
from shtuka.engine.saving.save_queue import SaveQueue
from shtuka.engine.scene import Control, InputMode
from shtuka.engine.views import Countdown, Menu, Page
from shtuka.translations import _, pgettext
from shtuka.value import Value

PIN_DIGITS = range(4, 9)
FREE_TRIES = 3
FIRST_WAIT = 30.0
LONGEST_WAIT = 900.0
_DIGITS = "1234567890"


class OwnerLock(Value):
    """What the settings say."""

    pin: str | None = None
    unknown: bool = False
    """The settings file cannot be read, and may hold a PIN."""


@dataclass(frozen=True)
class WrongPins:
    count: Annotated[int, Meta(ge=0, le=100)]


WRONG_PINS = Document("owner.wrong-pins", 1, WrongPins)


class PinCheck:
    """The count is saved and a restart begins the wait again, so pulling the plug gains nothing."""

    def __init__(self, flow: Flow, saves: SaveQueue, pin: str) -> None:
        self._flow = flow
        self._saves = saves
        self._pin = pin
        self._tried_at = flow.now

    @property
    def wait(self) -> Countdown | None:
        if self._count < FREE_TRIES:
            return None
        seconds = min(FIRST_WAIT * 2 ** (self._count - FREE_TRIES), LONGEST_WAIT)
        ends_at = self._tried_at + seconds
        return Countdown(ends_at, seconds) if self._flow.now < ends_at else None

    def accepts(self, typed: str) -> bool:
        right = is_same(typed, self._pin)
        self._tried_at = self._flow.now
        self._saves.save(WRONG_PINS, None if right else WrongPins(min(self._count + 1, 100)))
        return right

    @property
    def _count(self) -> int:
        return wrong.count if (wrong := self._saves.load(WRONG_PINS)) else 0


class PinPage(Page):
    """The menu's items are the ten digits, and then Open."""

    title: str
    text: str
    typed: int
    """How many digits."""
    menu: Menu
    wait: Countdown | None = None


class PinScene(ChoiceScene, TextHandler):
    guards_double_taps = True

    def __init__(self, flow: Flow, check: PinCheck, then: Callable[[], None]) -> None:
        super().__init__(flow)
        self._check = check
        self._then = then
        self._typed = ""

    def on_enter(self) -> None:
        if wait := self._check.wait:
            self.timers.redraw_at(wait.ends_at)

    def input_mode(self) -> InputMode:
        return InputMode(typing=True)

    def choices(self) -> list[Choice]:
        wait = _("Too many wrong tries. Wait, and try again.") if self._check.wait else ""
        short = _("Enter the PIN first.") if len(self._typed) < PIN_DIGITS.start else ""
        keys = [
            Choice("", digit, partial(self._add, digit), verb=_("Type"), refusal=wait)
            for digit in _DIGITS
        ]
        return [
            *keys,
            Choice(
                "🔓",
                pgettext("PIN", "Open"),
                self._open,
                verb=pgettext("PIN", "Open"),
                refusal=wait or short,
            ),
        ]

    def controls(self) -> dict[Key, Control]:
        if self._check.wait:
            return {Key.NO: Control(_("Back"), self.flow.back)}
        controls = super().controls()
        if self._typed:
            controls[Key.NO] = Control(_("Delete"), self._delete)
        if len(self._typed) in PIN_DIGITS:
            controls[Key.CARD] = Control(pgettext("PIN", "Open"), self._open)
        return controls

    def page(self) -> Page:
        menu, wait = self.menu(), self._check.wait
        text = menu.caption if wait else _("It is in the console's settings file.")
        return PinPage(_("The owner's PIN"), text, len(self._typed), menu, wait)

    def on_typed(self, text: str, place: str) -> None:
        if not self._check.wait:
            self._add("".join(sign for sign in text if sign in _DIGITS))
            # Somebody with a keyboard expects Enter to finish.
            self.cursor = len(_DIGITS)

    def _add(self, digits: str) -> None:
        self._typed = (self._typed + digits)[: PIN_DIGITS[-1]]

    def _delete(self) -> None:
        self._typed = self._typed[:-1]

    def _open(self) -> None:
        typed, self._typed, self.cursor = self._typed, "", 0
        if self._check.accepts(typed):
            self.flow.close()
            self._then()
        else:
            self.flow.emit(Declined(_("That is not the PIN.")))
            self.on_enter()
