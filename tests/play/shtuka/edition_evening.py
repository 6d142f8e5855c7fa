"""An evening with the real built-in boards, and quick editions of them in a data folder."""

import msgspec

from shtuka.boards.builtin.layout import load_headings
from shtuka.boards.editions.edition import edition_of
from shtuka.boards.place import BoardPlace
from shtuka.boards.registry import all_boards
from shtuka.engine.players.views import PodiumPage
from shtuka.games.shtuka import Method
from shtuka.play.shtuka.boards.usage import LIBRARY, Usage
from shtuka.play.shtuka.session import SESSION
from shtuka.play.shtuka.views import Cell, ResultPage
from support.evening import YES, ShtukaEvening

_HEADINGS = load_headings()
WORLDS = tuple(heading.key for heading in _HEADINGS)
CELLS = tuple(_HEADINGS[0].cells[:90])


def used_up(*boards, printed=()):
    return Usage(printed, boards, dict.fromkeys(boards, CELLS))


class EditionEvening(ShtukaEvening):
    def __init__(self, data, place=BoardPlace.SCREEN, usage=None, **options):
        self.data = data
        super().__init__(place, **{"methods": (Method.GESTURES,), **options})
        if usage:
            self.disk.documents[LIBRARY] = msgspec.json.encode(usage)
            self.boot()

    def boards(self):
        return all_boards(self.data)

    @property
    def session(self):
        return self.disk.load(SESSION)

    @property
    def usage(self):
        return self.disk.load(LIBRARY)

    @property
    def edition(self):
        """Of the briefing."""
        return edition_of(self.page.board.key)

    def grab(self):
        seat = self.guessers[0]
        self.peek()
        self.press(YES)
        self.turn_round()
        self.press(seat)

    def play_a_card(self):
        """Gives the result's card."""
        self.grab()
        if self.page.board:
            cell, columns = self.session.game.task.cell, self.page.board.grid.columns
            self.touch(Cell(columns[_HEADINGS[0].columns.index(cell[0])] + cell[1:]))
        else:
            self.press(YES)
        assert isinstance(self.page, ResultPage)
        assert self.page.found
        card = self.page.card
        self.press(YES)
        return card

    def play_to_the_podium(self):
        """From the briefing."""
        self.press(YES)
        cards = []
        while not isinstance(self.page, PodiumPage):
            cards.append(self.play_a_card())
        self.wait(1)
        return cards
