"""Asks whether an edition is the one on the table's sheet, before it is ticked as printed."""

from collections.abc import Callable

from shtuka.boards.editions.edition import Edition
from shtuka.engine.events import Declined
from shtuka.engine.input.inputs import Key
from shtuka.engine.scene import Control, Scene
from shtuka.engine.views import Page
from shtuka.play.shtuka.lobby.edition_choices import choose, world_icon
from shtuka.play.shtuka.lobby.making import POLL_SECONDS, making_page
from shtuka.play.shtuka.lobby.state import ShtukaLobby
from shtuka.play.shtuka.views import Picture, SheetCheckPage
from shtuka.translations import _


class SheetCheckScene(Scene):
    """Editions of one world look alike from afar, so it shows two figures, but no words."""

    guards_double_taps = True

    def __init__(self, lobby: ShtukaLobby, edition: Edition, done: Callable[[], None]) -> None:
        super().__init__(lobby.flow)
        self._lobby = lobby
        self._library = lobby.library
        self._edition = edition
        self._done = done

    def on_enter(self) -> None:
        self._prepare()

    def page(self) -> Page:
        library, board = self._library, self._edition.key
        if (made := library.made(board)) is None or made.problem:
            return making_page(library, board, made.problem if made else None)
        return SheetCheckPage(
            world_icon(self._edition.world),
            _("Does your sheet have these in the same cells?"),
            library.title(board),
            tuple(
                (library.shown_cell(board, c), Picture(board, c))
                for c in library.sample_cells(board)
            ),
        )

    def controls(self) -> dict[Key, Control]:
        if (made := self._library.made(self._edition.key)) and not made.problem:
            return {
                Key.YES: Control(_("It does"), self._accept),
                Key.NO: Control(_("It does not"), self._reject),
            }
        back = {Key.NO: Control(_("Back"), self.on_escape)}
        return back | {Key.YES: Control(_("Try again"), self._prepare)} if made else back

    def _prepare(self) -> None:
        self._library.prepare(self._edition.key)
        self._look()

    def _look(self) -> None:
        if self._library.made(self._edition.key) is None:
            self.timers.at(self.flow.now + POLL_SECONDS, self._look)

    def _accept(self) -> None:
        choose(self._lobby, self._done, self._edition)
        self._library.keep(self._edition.key)

    def _reject(self) -> None:
        self.on_escape()
        self.flow.emit(
            Declined(_("Check the sheet's number. If it is right, check the board and the level."))
        )
