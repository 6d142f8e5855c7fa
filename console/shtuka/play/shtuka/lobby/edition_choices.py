"""What the pages that choose an edition share."""

from collections.abc import Callable
from functools import partial

from shtuka.boards.editions.edition import Edition, Level, level_name
from shtuka.engine.menus.menu import Choice, MenuScene
from shtuka.play.shtuka.events import EditionChosen
from shtuka.play.shtuka.lobby.state import ShtukaLobby
from shtuka.translations import _

_LEVEL_ICONS = {Level.EASY: "🐣", Level.NORMAL: "🔍", Level.HARD: "🌶"}
_WORLD_ICONS = {
    "seaside": "🏖",
    "farm": "🐄",
    "space": "🚀",
    "castle": "🏰",
    "kitchen": "🍳",
    "winter": "⛄",
    "circus": "🎡",
    "jungle": "🌴",
}


def level_choice(level: Level, act: Callable[[Level], None]) -> Choice:
    captions = {
        Level.EASY: _("For children and small screens: large figures, and fewer tricks."),
        Level.NORMAL: _("Figures large and small, some tucked away, with look-alikes."),
        Level.HARD: _("For sharp eyes: more decoys, and more look-alikes."),
    }
    act_on_it = partial(act, level)
    return Choice(_LEVEL_ICONS[level], level_name(level), act_on_it, caption=captions[level])


def world_icon(world: str) -> str:
    return _WORLD_ICONS.get(world, "🗺")


class WorldScene(MenuScene):
    def __init__(self, lobby: ShtukaLobby, world: str, take: Callable[[str], None]) -> None:
        super().__init__(lobby.flow)
        self._library = lobby.library
        self._take = take
        self.cursor = lobby.library.boards(None).index(world)

    def heading(self) -> tuple[str, str]:
        return "🗺", _("Which world?")

    def caption(self) -> str:
        return ""

    def choices(self) -> list[Choice]:
        library, caption = self._library, self.caption()
        return [
            Choice(world_icon(key), library.title(key), partial(self._take, key), caption=caption)
            for key in library.boards(None)
        ]


def choose(lobby: ShtukaLobby, done: Callable[[], None], edition: Edition) -> None:
    """`done` closes the scenes in which it was chosen."""
    lobby.choose_edition(edition)
    done()
    lobby.flow.emit(EditionChosen(lobby.library.title(edition.key)))
