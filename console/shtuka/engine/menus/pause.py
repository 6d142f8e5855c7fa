"""The menu that stops a game."""

from abc import abstractmethod
from collections.abc import Callable, Sequence

from shtuka.engine.menus.menu import Choice, MenuScene
from shtuka.engine.phones.views import PhoneView
from shtuka.engine.protocols import ConfirmsPhones, HasNews
from shtuka.translations import _


def redo_choice(what: str, redo: Callable[[], None]) -> Choice:
    """`what` is as in `MoveUndone`."""
    return Choice(
        "↪", _("Take back the undo"), redo, caption=_("Restore {what}.").format(what=what)
    )


class PauseMenu(MenuScene, HasNews, ConfirmsPhones):
    """Escape resumes, as the first choice does."""

    @abstractmethod
    def game_choices(self) -> Sequence[Choice]: ...

    def heading(self) -> tuple[str, str]:
        return "⏸", _("Paused")

    def news(self) -> PhoneView:
        return PhoneView(_("Paused"), _("The game goes on from the console's menu."), "⏸")

    def choices(self) -> list[Choice]:
        resume = Choice("▶", _("Resume"), self.on_escape, caption=_("Back to the game."))
        return [resume, *self.game_choices()]
