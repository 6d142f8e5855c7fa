"""The wait for an edition that is not ready when the game is started."""

from collections.abc import Callable

from shtuka.boards.editions.jobs import Problem
from shtuka.engine.events import Ui
from shtuka.engine.input.inputs import Key
from shtuka.engine.phones.views import PhoneView
from shtuka.engine.protocols import HasNews
from shtuka.engine.scene import Control
from shtuka.engine.views import QuestionPage
from shtuka.play.shtuka.boards.library import BoardLibrary
from shtuka.play.shtuka.lobby.joining import StillJoining
from shtuka.play.shtuka.lobby.state import ShtukaLobby
from shtuka.translations import _

POLL_SECONDS = 0.05


def making_page(library: BoardLibrary, board: str, problem: Problem | None) -> QuestionPage:
    title = library.title(board)
    in_two_lines = library.title_in_lines(board)
    if problem is None:
        return QuestionPage("🎨", _("Making the board…"), in_two_lines)
    if problem is Problem.NEWER:
        text = _("{board} was saved by a newer release. Update the console to play it.")
        return QuestionPage("⚠", _("This board needs an update"), text.format(board=title))
    return QuestionPage("⚠", _("This board could not be made."), in_two_lines)


class MakingScene(StillJoining, HasNews):
    guards_double_taps = True

    def __init__(
        self, lobby: ShtukaLobby, board: str, start: Callable[[], None], back: Callable[[], None]
    ) -> None:
        super().__init__(lobby.flow)
        self._lobby = lobby
        self._board = board
        self._start = start
        self._back = back
        self._problem: Problem | None = None

    def on_enter(self) -> None:
        self.timers.at(self.flow.now, self._look)

    def page(self) -> QuestionPage:
        return making_page(self._lobby.library, self._board, self._problem)

    def news(self) -> PhoneView:
        page = self.page()
        return PhoneView(page.title, page.text, page.icon)

    def controls(self) -> dict[Key, Control]:
        controls = {Key.NO: Control(_("Back"), self.on_escape)}
        if self._problem is Problem.FAILED:
            controls[Key.YES] = Control(_("Try again"), self._start)
        if self._problem and len(self._lobby.boards) > 1:
            controls[Key.CARD] = Control(_("Another board"), self._take_another)
        return controls

    def reopen_lobby(self) -> None:
        self._back()

    def on_escape(self) -> None:
        self.flow.emit(Ui.WENT_BACK)
        self._back()

    def _look(self) -> None:
        if (made := self._lobby.library.made(self._board)) is None:
            self.timers.at(self.flow.now + POLL_SECONDS, self._look)
        elif made.problem:
            self._problem = made.problem
        else:
            self._start()

    def _take_another(self) -> None:
        self._lobby.choose_another_board()
        self._start()
