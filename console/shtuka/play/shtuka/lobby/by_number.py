"""Takes the board, the level and the number that an edition's sheet shows."""

from collections.abc import Callable
from functools import partial

from shtuka.boards.editions.edition import NUMBERS, Edition, Level, level_name
from shtuka.engine.events import Declined, Ui
from shtuka.engine.input.inputs import Key
from shtuka.engine.menus.menu import Choice, ChoiceScene, MenuScene
from shtuka.engine.protocols import TextHandler
from shtuka.engine.scene import Control, InputMode
from shtuka.engine.views import Page
from shtuka.play.shtuka.lobby.edition_choices import choose, level_choice, world_icon
from shtuka.play.shtuka.lobby.state import ShtukaLobby
from shtuka.play.shtuka.views import NumberPage
from shtuka.translations import _

_DIGITS = "1234567890"
_PLACES = len(str(NUMBERS[-1]))


def by_number_choice(lobby: ShtukaLobby, done: Callable[[], None]) -> Choice:
    return Choice(
        "🔢",
        _("By number"),
        partial(lobby.flow.open, WorldScene(lobby, done)),
        caption=_("Enter the board, level and number that are printed on a sheet."),
    )


class WorldScene(MenuScene, TextHandler):
    def __init__(self, lobby: ShtukaLobby, done: Callable[[], None]) -> None:
        super().__init__(lobby.flow)
        self._lobby = lobby
        self._done = done

    def heading(self) -> tuple[str, str]:
        return "🔢", _("Which board?")

    def input_mode(self) -> InputMode:
        return InputMode(typing=True)

    def choices(self) -> list[Choice]:
        library = self._lobby.library
        return [
            Choice(
                world_icon(world),
                library.title(world),
                partial(self.flow.open, LevelScene(self._lobby, world, self._done)),
                caption=_("The sheet has its board, level and number under the picture."),
            )
            for world in library.boards(None)
        ]

    def on_typed(self, text: str, place: str) -> None:
        for digit in _digits_in(text, place)[:1]:
            if 1 <= int(digit) <= len(self.choices()):
                self._choose(int(digit) - 1)


class LevelScene(MenuScene):
    cursor = list(Level).index(Level.NORMAL)

    def __init__(self, lobby: ShtukaLobby, world: str, done: Callable[[], None]) -> None:
        super().__init__(lobby.flow)
        self._lobby = lobby
        self._world = world
        self._done = done

    def heading(self) -> tuple[str, str]:
        world = self._lobby.library.world_name(self._world)
        return world_icon(self._world), _("{world}: which level?").format(world=world)

    def choices(self) -> list[Choice]:
        return [level_choice(level, self._go_on) for level in Level]

    def _go_on(self, level: Level) -> None:
        self.flow.open(NumberScene(self._lobby, self._world, level, self._done))


class NumberScene(ChoiceScene, TextHandler):
    guards_double_taps = True

    def __init__(
        self, lobby: ShtukaLobby, world: str, level: Level, done: Callable[[], None]
    ) -> None:
        super().__init__(lobby.flow)
        self._lobby = lobby
        self._library = lobby.library
        self._world, self._level = world, level
        self._done = done
        self._number = ""

    def input_mode(self) -> InputMode:
        return InputMode(typing=True)

    def choices(self) -> list[Choice]:
        keys = [Choice("", key, partial(self._add, key), verb=_("Type")) for key in _DIGITS]
        refusal = "" if self._number else _("Enter the edition's number first.")
        return [*keys, Choice("✅", _("Done"), self._finish, verb=_("Done"), refusal=refusal)]

    def controls(self) -> dict[Key, Control]:
        controls = super().controls()
        if self._number:
            controls[Key.NO] = Control(_("Delete"), self._delete)
            controls[Key.CARD] = Control(_("Done"), self._finish)
        return controls

    def page(self) -> Page:
        title = f"{self._library.title(self._world)} · {level_name(self._level)}"
        return NumberPage(
            world_icon(self._world), title, _("Edition"), self._number, _PLACES, self.menu()
        )

    def on_typed(self, text: str, place: str) -> None:
        for digit in _digits_in(text, place):
            self._add(digit)
            # Somebody with a keyboard expects Enter to finish.
            self.cursor = len(_DIGITS)
            self.guard.stop()

    def _add(self, digit: str) -> None:
        if len(self._number) == _PLACES:
            text = _("The numbers run from {first} to {last}.")
            self.flow.emit(Declined(text.format(first=NUMBERS[0], last=NUMBERS[-1])))
            return
        self._number = (self._number + digit).lstrip("0")
        if len(self._number) == _PLACES:
            self.cursor = len(_DIGITS)
            self._library.prepare(self._edition.key)

    def _delete(self) -> None:
        self._number = self._number[:-1]
        self.flow.emit(Ui.WENT_BACK)

    def _finish(self) -> None:
        choose(self._lobby, self._done, self._edition)

    @property
    def _edition(self) -> Edition:
        return Edition(self._world, int(self._number), self._level)


def _digits_in(text: str, place: str) -> list[str]:
    """A key that types no digit counts by its place, as on a French keyboard."""
    return [
        sign for sign in (text if text and text in _DIGITS else place or text) if sign in _DIGITS
    ]
