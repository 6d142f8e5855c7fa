"""Takes the board, the level and the number that an edition's sheet shows."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from shtuka.boards.editions.edition import NUMBERS, Edition, Level, level_name
from shtuka.engine.events import Declined, Ui
from shtuka.engine.input.inputs import Key
from shtuka.engine.menus.menu import Choice, ChoiceScene, MenuScene
from shtuka.engine.protocols import TextHandler
from shtuka.engine.scene import Control, InputMode
from shtuka.engine.views import Page
from shtuka.play.shtuka.boards.modes import PAPER
from shtuka.play.shtuka.lobby.edition_choices import WorldScene, choose, level_choice, world_icon
from shtuka.play.shtuka.lobby.sheet_check import SheetCheckScene
from shtuka.play.shtuka.lobby.state import ShtukaLobby
from shtuka.play.shtuka.views import NumberPage
from shtuka.translations import _

_DIGITS = "1234567890"
_DELETE, _DONE = len(_DIGITS), len(_DIGITS) + 1
_PLACES = len(str(NUMBERS[-1]))


@dataclass
class _Entry:
    """What has been given so far. Going back to change one part loses none of the others."""

    lobby: ShtukaLobby
    done: Callable[[], None]
    world: str
    level: Level = Level.NORMAL
    digits: str = ""


def by_number_choice(lobby: ShtukaLobby, world: str, done: Callable[[], None]) -> Choice:
    """The list of boards opens on `world`."""
    return Choice(
        "🔢",
        _("By number"),
        lambda: lobby.flow.open(_SheetWorldScene(_Entry(lobby, done, world))),
        caption=_("Enter the board, level and number that are printed on a sheet."),
    )


class _SheetWorldScene(WorldScene, TextHandler):
    def __init__(self, entry: _Entry) -> None:
        super().__init__(entry.lobby, entry.world, self._go_on)
        self._entry = entry

    def heading(self) -> tuple[str, str]:
        return "🔢", _("Which board?")

    def caption(self) -> str:
        return _("The sheet has its board, level and number under the picture.")

    def input_mode(self) -> InputMode:
        return InputMode(typing=True)

    def _go_on(self, world: str) -> None:
        self._entry.world = world
        self.flow.open(_LevelScene(self._entry))

    def on_typed(self, text: str, place: str) -> None:
        for digit in _digits_in(text, place)[:1]:
            if 1 <= int(digit) <= len(self.choices()):
                self._choose(int(digit) - 1)


class _LevelScene(MenuScene):
    def __init__(self, entry: _Entry) -> None:
        super().__init__(entry.lobby.flow)
        self._entry = entry
        self.cursor = list(Level).index(entry.level)

    def heading(self) -> tuple[str, str]:
        world = self._entry.lobby.library.world_name(self._entry.world)
        return world_icon(self._entry.world), _("{world}: which level?").format(world=world)

    def choices(self) -> list[Choice]:
        return [level_choice(level, self._go_on) for level in Level]

    def _go_on(self, level: Level) -> None:
        self._entry.level = level
        self.flow.open(_NumberScene(self._entry))


class _NumberScene(ChoiceScene, TextHandler):
    guards_double_taps = True

    def __init__(self, entry: _Entry) -> None:
        super().__init__(entry.lobby.flow)
        self._entry = entry
        self._library = entry.lobby.library
        self.cursor = _DONE if entry.digits else 0

    def input_mode(self) -> InputMode:
        return InputMode(typing=True)

    def choices(self) -> list[Choice]:
        keys = [Choice("", key, partial(self._add, key), verb=_("Type")) for key in _DIGITS]
        refusal = "" if self._entry.digits else _("Enter the edition's number first.")
        return [
            *keys,
            Choice("❌", _("Delete"), self._delete, refusal=refusal),
            Choice("✅", _("Done"), self._finish, refusal=refusal),
        ]

    def controls(self) -> dict[Key, Control]:
        controls = super().controls()
        if self._entry.digits:
            controls[Key.NO] = Control(_("Delete"), self._delete)
            controls[Key.CARD] = Control(_("Done"), self._finish)
        return controls

    def page(self) -> Page:
        title = f"{self._library.title(self._entry.world)} · {level_name(self._entry.level)}"
        return NumberPage(
            world_icon(self._entry.world),
            title,
            _("Edition"),
            self._entry.digits,
            _PLACES,
            self.menu(),
        )

    def on_typed(self, text: str, place: str) -> None:
        for digit in _digits_in(text, place):
            self._add(digit)
            # Somebody with a keyboard expects Enter to finish.
            self.cursor = _DONE
            self.guard.stop()

    def _add(self, digit: str) -> None:
        if len(self._entry.digits) == _PLACES:
            text = _("The numbers run from {first} to {last}.")
            self.flow.emit(Declined(text.format(first=NUMBERS[0], last=NUMBERS[-1])))
            return
        self._entry.digits = (self._entry.digits + digit).lstrip("0")
        if len(self._entry.digits) == _PLACES:
            self.cursor = _DONE
            self._library.prepare(self._edition.key)

    def _delete(self) -> None:
        self._entry.digits = self._entry.digits[:-1]
        self.flow.emit(Ui.WENT_BACK)

    def _finish(self) -> None:
        lobby, done = self._entry.lobby, self._entry.done
        if lobby.mode is PAPER:
            # Whoever comes back from the check has a digit to correct.
            self.cursor = _DELETE
            self.flow.open(SheetCheckScene(lobby, self._edition, done))
        else:
            choose(lobby, done, self._edition)

    @property
    def _edition(self) -> Edition:
        return Edition(self._entry.world, int(self._entry.digits), self._entry.level)


def _digits_in(text: str, place: str) -> list[str]:
    """A key that types no digit counts by its place, as on a French keyboard."""
    return [
        sign for sign in (text if text and text in _DIGITS else place or text) if sign in _DIGITS
    ]
