"""Drawing on the console, by an explainer whose phone is not there."""

from shtuka.engine.input.inputs import Key
from shtuka.engine.scene import Control
from shtuka.engine.views import Countdown, Page, SheetView
from shtuka.play.shtuka.match import Match
from shtuka.play.shtuka.scenes.race import RaceScene
from shtuka.play.shtuka.scenes.ready import ReadyScene
from shtuka.play.shtuka.view_builders import board_on_console
from shtuka.play.shtuka.views import ExplainPage, Mood, ReadyPage, Turn
from shtuka.translations import _
from shtuka.value import replace


def _sheet(match: Match, *, editable: bool) -> SheetView | None:
    sheets = match.method.sketching.sheets(match, None)
    return replace(sheets[0], editable=editable) if sheets else None


class DrawingReadyScene(ReadyScene):
    """Where the board will fill the screen, the drawing must be made before it comes up."""

    @property
    def _draws_first(self) -> bool:
        match = self.match
        by_hand = match.cover.was_read and not match.card_is_on_a_phone
        return by_hand and board_on_console(match) is not None

    def covered_page(self) -> Page:
        page = super().covered_page()
        if not (self._draws_first and isinstance(page, ReadyPage)):
            return page
        detail = _("Draw here and then start, or start and draw on paper.")
        return replace(page, detail=detail, sheet=_sheet(self.match, editable=True))

    def controls(self) -> dict[Key, Control]:
        controls, cover = super().controls(), self.match.cover
        if self._draws_first and cover.is_lifted and not cover.turning_away:
            controls[Key.NO] = Control(_("Draw here"), self.hide_the_card)
        return controls


class DrawingScene(RaceScene):
    def race_page(self, turn: Turn, mood: Mood, timer: Countdown | None) -> Page:
        page = super().race_page(turn, mood, timer)
        assert isinstance(page, ExplainPage)
        editable = page.board is None and not self.match.card_is_on_a_phone
        detail = _("Draw here, or on paper.") if editable and mood is Mood.OPEN else page.detail
        return replace(page, detail=detail, sheet=_sheet(self.match, editable=editable))
