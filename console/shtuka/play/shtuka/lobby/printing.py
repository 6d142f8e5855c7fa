"""Which boards are on paper, and what a table with none can do."""

from collections.abc import Callable
from functools import partial

from shtuka.engine.events import Ui
from shtuka.engine.input.inputs import Key
from shtuka.engine.menus.menu import Choice, MenuScene
from shtuka.engine.phones.pairing_scene import PhonesScene
from shtuka.engine.scene import Control
from shtuka.play.shtuka.boards.modes import SCREEN
from shtuka.play.shtuka.lobby.joining import StillJoining
from shtuka.play.shtuka.lobby.state import ShtukaLobby
from shtuka.translations import _


class PrintedScene(MenuScene, StillJoining):
    def __init__(self, lobby: ShtukaLobby, done: Callable[[], None]) -> None:
        super().__init__(lobby.flow)
        self._lobby = lobby
        self._library = lobby.library
        self._done = done

    def heading(self) -> tuple[str, str]:
        return "🖨", _("Which boards have you printed?")

    def controls(self) -> dict[Key, Control]:
        return super().controls() | {Key.CARD: Control(_("All of them"), self._tick_all)}

    def choices(self) -> list[Choice]:
        library = self._library
        printed = library.printed(None)
        ticks = [
            Choice(
                "🗺",
                library.title(board),
                partial(library.toggle_printed, board),
                caption=_("Tick those that you have. With none, play on the screen."),
                verb=_("Untick") if board in printed else _("Tick"),
                checked=board in printed,
            )
            for board in library.boards(None)
        ]
        refusal = "" if printed else _("Tick a board, or play on the screen.")
        done = Choice("✅", _("Done"), self._done, verb=_("Done"), refusal=refusal)
        return [*ticks, done, *(() if printed else self._without_paper())]

    def _without_paper(self) -> list[Choice]:
        return [
            Choice(
                "📱",
                _("Print from a phone"),
                partial(self.flow.open, PrintoutsScene(self.flow, self._lobby.directory)),
                caption=_("A phone downloads the boards and the rules, ready to print."),
            ),
            Choice(
                SCREEN.icon,
                _("Play on the screen"),
                self._play_on_the_screen,
                caption=_("Nothing to print: the board is shown here."),
            ),
        ]

    def _tick_all(self) -> None:
        library = self._library
        for board in set(library.boards(None)) - set(library.printed(None)):
            library.toggle_printed(board)
        self.flow.emit(Ui.CHOSEN)
        self._done()

    def _play_on_the_screen(self) -> None:
        self._lobby.play_at(SCREEN)
        self._done()


class PrintoutsScene(PhonesScene):
    def invitation(self) -> tuple[str, str]:
        text = _("Be on the console's Wi-Fi, scan, and tap “{button}”.")
        return _("Scan for the boards"), text.format(button=_("Boards and rules to print"))
