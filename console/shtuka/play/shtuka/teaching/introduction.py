"""Before a taught card: its method's rule, and an example."""

from shtuka.engine.input.inputs import Key
from shtuka.engine.output.lamps import SLOW_BLINK, LampPattern
from shtuka.engine.scene import Control
from shtuka.engine.views import Notice
from shtuka.games.shtuka import Method, Phase
from shtuka.play.shtuka.match import EnteredBy, Match
from shtuka.play.shtuka.phone_views import player_of
from shtuka.play.shtuka.scenes.base import PlayScene
from shtuka.play.shtuka.teaching.basics import first_steps
from shtuka.play.shtuka.teaching.course import example, notes
from shtuka.play.shtuka.teaching.events import MethodIntroduced
from shtuka.play.shtuka.teaching.views import IntroductionPage
from shtuka.play.shtuka.views import ShtukaPhoneView
from shtuka.translations import _
from shtuka.value import replace


def introduction_due(match: Match) -> Method | None:
    """Once for each method, so that a replaced card or an undo costs no press."""
    lesson = match.game.lesson
    due = match.game.phase is Phase.READY and lesson not in match.session.introduced
    return lesson if due else None


class IntroductionScene(PlayScene):
    def __init__(self, match: Match, entered_by: EnteredBy, method: Method) -> None:
        super().__init__(match, entered_by)
        self._method = method

    def on_enter(self) -> None:
        self.match.cover.reset()
        self.flow.emit(MethodIntroduced(self._method))

    def covered_page(self) -> IntroductionPage:
        match, method, course = self.match, self._method, self.match.game.setup.course
        index = course.index(method)
        below = notes(method) if index else first_steps(match)
        return IntroductionPage(
            match.method.badge(), index + 1, len(course), example(method), below
        )

    def own_controls(self) -> dict[Key, Control]:
        return {Key.YES: Control(_("Got it"), self._go_on)}

    def controls(self) -> dict[Key, Control]:
        """Everybody is looking at the screen, so the card stays covered."""
        return {key: control for key, control in super().controls().items() if key is not Key.CARD}

    def phone_view(self, owner: str) -> ShtukaPhoneView:
        if player_of(self.match, owner) not in self.match.game.present:
            return super().phone_view(owner)
        match, buttons = self.match, tuple(self._phone_buttons(owner))
        return replace(self._lesson(), buttons=buttons, coming=match.boards.on_phones(match.board))

    def tv_view(self) -> ShtukaPhoneView:
        return replace(self._lesson(), coming=self.match.board_on_tv)

    def _lesson(self) -> ShtukaPhoneView:
        page = self.covered_page()
        moves = " ".join(text for _icon, text in page.example.moves)
        detail = _("{rule} For example: {card}. {moves}").format(
            rule=page.method.reminder, card=page.example.description, moves=moves
        )
        return ShtukaPhoneView(page.method.name, detail, page.method.icon)

    def lamps(self) -> dict[int, LampPattern]:
        return dict.fromkeys(self.match.seats_of([self.match.game.explainer]), SLOW_BLINK)

    def tips(self) -> list[Notice]:
        return []

    def _go_on(self) -> None:
        self.match.update(introduced=self.match.session.introduced | {self._method})
        self.match.resume(EnteredBy.PLAY)
