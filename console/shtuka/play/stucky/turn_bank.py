"""A bank in the game of turns, where the cursor stops only on legal plays."""

from shtuka.engine.events import Declined, Ui
from shtuka.engine.input.banks import BankRole
from shtuka.games.stucky import Dbads, Draw, Play, legal_actions
from shtuka.games.stucky.moves import ends_in_defeat
from shtuka.games.stucky.plans import outcome
from shtuka.play.stucky import guide
from shtuka.play.stucky.bank import Bank, Move, cursor_buttons, no_play_button
from shtuka.play.stucky.cursor import Cursor
from shtuka.play.stucky.views import Aim, BankButton
from shtuka.translations import _, ngettext


class TurnBank(Bank):
    @property
    def _cursor(self) -> Cursor:
        return self._match.cursors[self.player]

    @property
    def aim(self) -> Aim | None:
        return None if self._cursor.play is None else self._aim_of(self._cursor.play)

    @property
    def hints(self) -> list[Play]:
        return self._cursor.legal

    @property
    def warning(self) -> bool:
        play = self._cursor.play
        return self.doomed if play is None else ends_in_defeat(self.seen, play)

    @property
    def doomed(self) -> bool:
        seen = self.seen
        must_draw = bool(seen.turn.used) and not self.hints
        return must_draw and outcome(seen, 0, 0).winner == 1 - self.player

    def buttons(self) -> tuple[BankButton, ...]:
        cursor = self._cursor
        if cursor.play is None and cursor.seen.may_act:
            fourth = no_play_button(cursor.seen)
        elif cursor.building:
            fourth = BankButton("↩", _("Don't build"), True)
        else:
            fourth = BankButton("🔨", _("Build"), bool(cursor.builds))
        can_move, can_play = len(cursor.stops) > 1, cursor.play is not None
        return (*cursor_buttons(can_move=can_move, can_play=can_play), fourth)

    def status(self) -> str:
        cursor = self._cursor
        if self.warning:
            return self._warning_text(cursor.play)
        if cursor.play is not None and cursor.misfit:
            return _("That card does not fit")
        if cursor.play is not None and cursor.building:
            return self._building_text(cursor.play)
        return self.prompt()

    def prompt(self) -> str:
        if self.hints:
            return _("Play a card")
        if self.doomed:
            return self._warning_text(None)
        if count := len(self.seen.turn.used):
            return ngettext("Draw {count} card", "Draw {count} cards", count).format(count=count)
        return _("No play: call DBADS")

    def refusal(self, move: Move) -> str:
        if move in legal_actions(self.seen):
            return self._objection(move) if isinstance(move, Play) else ""
        return _("That card does not fit") if isinstance(move, Play) else self.prompt()

    def press(self, button: BankRole) -> None:
        if button is BankRole.PLAY:
            self._play()
        elif button is BankRole.CONTEXT:
            self._do_fourth()
        elif self._cursor.play is not None:
            self._cursor.move(1 if button is BankRole.NEXT else -1)
            self._emit(Ui.MOVED)
        self._forget_a_heeded_warning()

    def touch_rank(self, rank: int) -> None:
        self._cursor.point_at_rank(rank)
        self._emit(Ui.IGNORED if self._cursor.misfit else Ui.MOVED)
        self._forget_a_heeded_warning()

    def touch_site(self, site: int) -> None:
        if self._held_off:
            self._emit(Ui.IGNORED)
        elif self._cursor.point_at_site(site):
            self._play()
        elif self._cursor.misfit:
            self._emit(Ui.IGNORED)
        self._forget_a_heeded_warning()

    def _forget_a_heeded_warning(self) -> None:
        if self._to_confirm != self._cursor.play:
            self._to_confirm = None

    def _objection(self, play: Play) -> str:
        return guide.objection(self._match.game, play) if self._match.session.guided else ""

    def _play(self) -> None:
        play = self._cursor.play
        if play is None or self._held_off:
            self._emit(Ui.IGNORED)
        elif objection := self._objection(play):
            self._match.flow.emit(Declined(objection))
        else:
            self._commit(play)

    def _do_fourth(self) -> None:
        cursor = self._cursor
        if self._held_off:
            self._emit(Ui.IGNORED)
        elif cursor.play is None:
            self.act(Draw(self.player) if cursor.seen.turn.used else Dbads(self.player))
        elif cursor.builds:
            cursor.toggle_building()
            self._emit(Ui.CHOSEN)
