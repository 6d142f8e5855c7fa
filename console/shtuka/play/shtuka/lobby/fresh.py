"""Offers a fresh board at each level. On paper, a phone then fetches its PDF."""

from collections.abc import Callable
from functools import partial

from shtuka.boards.editions.edition import Edition, Level
from shtuka.engine.events import Ui
from shtuka.engine.input.inputs import Key
from shtuka.engine.menus.menu import Choice, MenuScene, following
from shtuka.engine.phones.pairing_scene import PhonesScene
from shtuka.engine.scene import Control
from shtuka.engine.views import Notice
from shtuka.play.shtuka.boards.modes import PAPER
from shtuka.play.shtuka.lobby.by_number import by_number_choice
from shtuka.play.shtuka.lobby.edition_choices import choose, level_choice, world_icon
from shtuka.play.shtuka.lobby.state import ShtukaLobby
from shtuka.translations import _
from shtuka.value import replace

_OFFER_POLL_SECONDS = 0.5


class FreshScene(MenuScene):
    def __init__(self, lobby: ShtukaLobby, done: Callable[[], None]) -> None:
        super().__init__(lobby.flow)
        self._lobby = lobby
        self._done = done
        self._world = ""
        self.cursor = list(Level).index(lobby.level)

    def on_enter(self) -> None:
        lobby = self._lobby
        lobby.fresh.refresh()
        if not self._world:
            world = lobby.library.world(lobby.board or "")
            self._world = world if world in lobby.library.boards(None) else lobby.fresh.next_world()
        self._prepare()

    def heading(self) -> tuple[str, str]:
        text = _("A fresh board: {world}")
        return world_icon(self._world), text.format(
            world=self._lobby.library.world_name(self._world)
        )

    def choices(self) -> list[Choice]:
        levels = [level_choice(level, self._take) for level in Level]
        if self._lobby.mode is PAPER:
            levels = [replace(each, verb=_("Print")) for each in levels]
        return [*levels, by_number_choice(self._lobby, self._done)]

    def controls(self) -> dict[Key, Control]:
        return super().controls() | {Key.CARD: Control(_("Another world"), self._change_world)}

    def _prepare(self) -> None:
        """The likeliest level is ordered last, and so made first."""
        lobby = self._lobby
        for level in sorted(Level, key=lambda level: level is lobby.level):
            lobby.library.prepare(lobby.fresh.edition(self._world, level).key)

    def _change_world(self) -> None:
        self._world = following(self._lobby.library.boards(None), self._world)
        self._prepare()
        self.flow.emit(Ui.MOVED)

    def _take(self, level: Level) -> None:
        edition = self._lobby.fresh.edition(self._world, level)
        if self._lobby.mode is PAPER:
            self.flow.open(PrintEditionScene(self._lobby, edition, self._done))
        else:
            choose(self._lobby, self._done, edition)


class PrintEditionScene(PhonesScene):
    """The phones' list of PDFs has this edition at its top."""

    def __init__(self, lobby: ShtukaLobby, edition: Edition, done: Callable[[], None]) -> None:
        super().__init__(lobby.flow, lobby.directory)
        self._library = lobby.library
        self._edition = edition
        self._done = Control(_("It is printed"), partial(choose, lobby, done, edition))
        lobby.fresh.offer_to_print(edition)

    def on_enter(self) -> None:
        super().on_enter()
        self._look_again()

    def invitation(self) -> tuple[str, str]:
        text = _("Tap “{button}”, and then “{board}”.")
        title = self._library.title(self._edition.key)
        return _("Scan for the board"), text.format(
            button=_("Boards and rules to print"), board=title
        )

    def reminders(self) -> list[Notice]:
        if (made := self._library.made(self._edition.key)) is None or made.written:
            return []
        text = _("The disk is full or read-only, so phones cannot be offered this board.")
        return [Notice("⚠", _("This board could not be made.") if made.problem else text, True)]

    def _look_again(self) -> None:
        self.timers.at(self.flow.now + _OFFER_POLL_SECONDS, self._look_again)
