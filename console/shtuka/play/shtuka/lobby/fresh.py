"""Offers a fresh board at each level. On paper, a phone then fetches its PDF."""

from collections.abc import Callable

from shtuka.boards.editions.edition import Edition, Level
from shtuka.engine.events import Ui
from shtuka.engine.input.inputs import Key
from shtuka.engine.menus.menu import Choice, MenuScene, following
from shtuka.engine.scene import Control
from shtuka.engine.views import Notice
from shtuka.play.shtuka.boards.modes import PAPER
from shtuka.play.shtuka.lobby.by_number import by_number_choice
from shtuka.play.shtuka.lobby.edition_choices import WorldScene, choose, level_choice, world_icon
from shtuka.play.shtuka.lobby.printing import PrintoutsScene
from shtuka.play.shtuka.lobby.sheet_check import SheetCheckScene
from shtuka.play.shtuka.lobby.state import ShtukaLobby
from shtuka.translations import _
from shtuka.value import replace

_OFFER_POLL_SECONDS = 0.5


class FreshScene(MenuScene):
    def __init__(self, lobby: ShtukaLobby, done: Callable[[], None]) -> None:
        super().__init__(lobby.flow)
        self._lobby = lobby
        self._done = done
        self._world = lobby.next_world
        self.cursor = list(Level).index(lobby.level)

    def on_enter(self) -> None:
        self._lobby.fresh.refresh()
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
        world = Choice(
            "🗺",
            _("Another world"),
            lambda: self.flow.open(WorldScene(self._lobby, self._world, self._come_back_with)),
            caption=_("Any of the eight worlds can have a fresh board."),
        )
        return [*levels, world, by_number_choice(self._lobby, self._world, self._done)]

    def controls(self) -> dict[Key, Control]:
        return super().controls() | {Key.CARD: Control(_("Another world"), self._change_world)}

    def _prepare(self) -> None:
        """The likeliest level is ordered last, and so made first."""
        lobby = self._lobby
        for level in sorted(Level, key=lambda level: level is lobby.level):
            lobby.library.prepare(self._edition(level).key)

    def _edition(self, level: Level) -> Edition:
        fresh = self._lobby.fresh
        return (fresh.to_print if self._lobby.mode is PAPER else fresh.edition)(self._world, level)

    def _come_back_with(self, world: str) -> None:
        self._world = world
        self.cursor = list(Level).index(self._lobby.level)
        self.flow.close()
        # The second half of a double tap would land on a level.
        self.guard.start()

    def _change_world(self) -> None:
        self._world = following(self._lobby.library.boards(None), self._world)
        self._prepare()
        self.flow.emit(Ui.MOVED)

    def _take(self, level: Level) -> None:
        edition = self._edition(level)
        if self._lobby.mode is PAPER:
            self.flow.open(PrintEditionScene(self._lobby, edition, self._done))
        else:
            choose(self._lobby, self._done, edition)


class PrintEditionScene(PrintoutsScene):
    """The phones' list of PDFs has this edition at its top."""

    def __init__(self, lobby: ShtukaLobby, edition: Edition, done: Callable[[], None]) -> None:
        super().__init__(lobby.flow, lobby.directory)
        self._lobby = lobby
        self._library = lobby.library
        self._edition = edition
        self._chosen = done
        self._done = Control(_("It is printed"), self._take_the_sheet)
        lobby.fresh.offer_to_print(edition)

    def on_enter(self) -> None:
        super().on_enter()
        self._look_again()

    def invitation(self) -> tuple[str, str]:
        text = _("Tap “{board}”. If you type the address, tap “{button}” first.")
        title = self._library.title(self._edition.key)
        return _("Scan for the board"), text.format(
            button=_("Boards and rules to print"), board=title
        )

    def qr(self) -> tuple[str, ...]:
        """None while a phone would still be shown the offer before this one."""
        return super().qr() if self._lobby.fresh.is_offered(self._edition) else ()

    def _take_the_sheet(self) -> None:
        """Unless this very PDF was made, the table may hold another sheet, or none."""
        lobby, offered = self._lobby, self._edition
        lobby.fresh.refresh()
        sheets = [each for each in lobby.fresh.new_sheets() if each.world == offered.world]
        if offered in sheets:
            choose(lobby, self._chosen, offered)
        else:
            self.flow.open(SheetCheckScene(lobby, [*sheets, offered][0], self._chosen))

    def reminders(self) -> list[Notice]:
        if (made := self._library.made(self._edition.key)) is None or made.written:
            return []
        text = _("The disk is full or read-only, so phones cannot be offered this board.")
        return [Notice("⚠", _("This board could not be made.") if made.problem else text, True)]

    def _look_again(self) -> None:
        self.timers.at(self.flow.now + _OFFER_POLL_SECONDS, self._look_again)
