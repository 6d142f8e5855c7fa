"""The race for the Shtuka, with the countdown or the pause before it."""

from shtuka.engine.events import Clock, FalseStart
from shtuka.engine.input.inputs import Key
from shtuka.engine.input.targets import Target
from shtuka.engine.output.lamps import FLICKER, LampPattern
from shtuka.engine.output.tracks import Track
from shtuka.engine.protocols import SeatHandler, TapHandler
from shtuka.engine.race.buzzers import Buzzer
from shtuka.engine.race.race import REOPEN_SECONDS, Race
from shtuka.engine.scene import Control, InputMode
from shtuka.engine.seats import STAND, Player
from shtuka.engine.views import Countdown, Notice, Page
from shtuka.games.shtuka import GiveUp, Grab, OpenRace, Phase, Skip, Warn
from shtuka.games.shtuka.rules import allows
from shtuka.play.shtuka.events import TurnedRound, TurningRound, TurnTimedOut
from shtuka.play.shtuka.match import EnteredBy, Match
from shtuka.play.shtuka.scenes.buzzing import BuzzingScene
from shtuka.play.shtuka.session import GrabTime
from shtuka.play.shtuka.view_builders import board_on_console, turn_of
from shtuka.play.shtuka.views import BlitzPage, ExplainPage, Mood, Turn, TurnRoundPage
from shtuka.table import Expired, Pressed, Ruling, Won
from shtuka.translations import _
from shtuka.value import replace

STUCK = 60.0
LAST_SECONDS = (5, 4, 3, 2, 1)


class RaceScene(BuzzingScene, SeatHandler, TapHandler):
    def __init__(self, match: Match, entered_by: EnteredBy) -> None:
        super().__init__(match, entered_by)
        from_rest = entered_by in (EnteredBy.PLAY, EnteredBy.BREAK)
        self._countdown = self.countdown_seconds() if from_rest else 0
        pause = 0 if entered_by in (EnteredBy.PLAY, EnteredBy.WAIT_FOR_GRAB) else REOPEN_SECONDS
        guessers = [match.players[player] for player in match.game.guessers]
        self._race = Race(self, match.grabs, guessers, self.since + (self._countdown or pause))
        self._turn_timer: Countdown | None = None
        if limit := match.game.setup.house.turn_seconds:
            left = max(limit - match.session.timing.searched, 0)
            self._turn_timer = Countdown(self._race.opens_at + left, limit)

    def countdown_seconds(self) -> int:
        return self.match.turn_round

    def countdown_page(self, turn: Turn, opening: Countdown) -> Page:
        assert turn.explainer is not None
        headline = _("{name}, turn your back!").format(name=turn.explainer.name)
        detail, board = _("Everybody else may look."), board_on_console(self.match)
        return TurnRoundPage(turn.explainer, headline, detail, opening, board, turn)

    def race_page(self, turn: Turn, mood: Mood, timer: Countdown | None) -> Page:
        return ExplainPage(turn, mood, *self._words(mood), timer, board_on_console(self.match))

    def input_mode(self) -> InputMode:
        return InputMode(racing=True)

    def on_enter(self) -> None:
        super().on_enter()
        closes_at = self._turn_timer.ends_at if self._turn_timer else None
        self._race.start(closes_at, self._end_the_countdown)
        self.timers.redraw_at(self._race.opens_at + STUCK)
        self.timers.redraw_at(self._race.opens_at + 2 * STUCK)
        self.timers.emit_at(Clock.BEAT, (self.since + second for second in range(self._countdown)))
        if closes_at is not None:
            self.timers.emit_at(Clock.BEAT, (closes_at - left for left in LAST_SECONDS))
        if self._turns_round:
            self.flow.emit(TurningRound())

    @property
    def _turns_round(self) -> bool:
        return bool(self._countdown) and not self.match.method.open_card

    def page(self) -> Page:
        page = super().page()
        if isinstance(page, ExplainPage | BlitzPage) and page.board:
            return replace(page, zoom=self.match.magnifier.zoom)
        return page

    def controls(self) -> dict[Key, Control]:
        """The zoom keeps its key from Give up and Skip, which the menu has too."""
        controls = super().controls()
        if self._can_zoom and not self._offers_grabbed:
            controls[Key.YES] = self.match.magnifier.control()
        return controls

    def on_tap(self, target: Target) -> None:
        if self._can_zoom:
            self.match.magnifier.tap(target)

    @property
    def _can_zoom(self) -> bool:
        match = self.match
        return self._race.is_open and not match.cover.is_lifted and bool(board_on_console(match))

    @property
    def _offers_grabbed(self) -> bool:
        return self.match.grabs.misses_grabs(self.since)

    def covered_page(self) -> Page:
        turn = turn_of(self.match)
        if self._race.is_open:
            return self.race_page(turn, Mood.OPEN, self._turn_timer)
        if self._countdown:
            return self.countdown_page(turn, Countdown(self._race.opens_at, self._countdown))
        return self.race_page(
            turn, Mood.WRONG if self.entered_by is EnteredBy.MISTAKE else Mood.WAIT, None
        )

    def own_controls(self) -> dict[Key, Control]:
        controls = {}
        if allows(self.match.game, Warn()):
            controls[Key.NO] = Control(_("Warning"), self._warn)
            if self._race.is_open and (skip := self.match.game_clock.controls().get(Key.NO)):
                controls[Key.YES] = skip
        if self._race.is_open and self._offers_grabbed:
            controls[Key.YES] = Control(_("Grabbed"), self._grab_unseen)
        # Only once the race has reopened, so that a double tap on the verdict cannot give up.
        free = [key for key in (Key.NO, Key.YES) if key not in controls]
        if free and self._race.is_open and allows(self.match.game, GiveUp()):
            controls[free[0]] = Control(_("Give up"), self._give_up)
        return controls

    def reminders(self) -> list[Notice]:
        grabs, opens_at = self.match.grabs, self._race.opens_at
        if grabs.needs_a_resting_stand and (put_it_back := grabs.reminders()):
            return put_it_back
        if left_out := grabs.left_out(self.players()):
            return left_out
        stuck = self._race.is_open and opens_at + STUCK <= self.flow.now < opens_at + 2 * STUCK
        return [Notice("🤔", _("Stuck? The menu can end this card."))] if stuck else []

    def track(self) -> Track:
        wrong = self.entered_by is EnteredBy.MISTAKE
        return replace(
            self.match.scoreboard.track(self.since), race_open=self._race.is_open, wrong=wrong
        )

    def lamps(self) -> dict[int, LampPattern]:
        grab = self.match.session.timing.grab
        if not self._race.is_open and self.entered_by is EnteredBy.MISTAKE and grab is not None:
            return dict.fromkeys(self.match.seats_of(grab.players), FLICKER)
        return self._race.lamps()

    def buzzer_for(self, player: Player) -> Buzzer | None:
        if self.match.cover.has_stopped_play:
            return None
        return self._race.buzzer_for(player, _("Grab!"))

    def on_buzz(self, player: Player, touched_at: float) -> None:
        self._race.on_buzz(player, touched_at)

    def on_ruling(self, ruling: Ruling) -> None:
        self._race.on_ruling(ruling)
        match ruling:
            case Won():
                self._grab(ruling)
            case Pressed(seat, at) if seat == STAND and at < self._race.opens_at:
                if self.match.grabs.needs_a_resting_stand:
                    self.flow.emit(FalseStart())
                    self.match.resume()
            case Expired():
                self.flow.emit(TurnTimedOut())
                self.match.advance(GiveUp() if allows(self.match.game, GiveUp()) else Skip())

    def on_escape(self) -> None:
        if not self._race.deciding:
            super().on_escape()

    def undo(self) -> None:
        if not self._race.deciding:
            super().undo()

    def show_the_card(self) -> None:
        if self._race.deciding:
            return
        if self.match.cover.stops_play:
            self.stop_clocks()
            self._race.stop()
            self.timers.cancel()
        super().show_the_card()

    def hide_the_card(self) -> None:
        super().hide_the_card()
        if self.match.cover.stops_play:
            self.match.resume()

    def stop_clocks(self) -> None:
        if self._race.is_open:
            self._count_until(self.flow.now)
            self.match.update_timing(broken=True)

    def _words(self, mood: Mood) -> tuple[str, str]:
        if mood is Mood.WRONG:
            alone = len(self.match.game.guessers) == 1
            return _("A mistake!"), _("Keep looking.") if alone else _("Everybody hunts on.")
        if mood is Mood.WAIT:
            return _("Get ready…"), ""
        if allows(self.match.game, GiveUp()):
            if any(control.act == self._give_up for control in self.controls().values()):
                return _("Last chance!"), _("Find it and grab, or give up.")
            return _("Last chance!"), _("Find it, or give up in the menu.")
        return _("Find it and grab!"), self.match.grabs.instruction()

    def _end_the_countdown(self) -> None:
        if self.match.game.phase is Phase.COUNTDOWN:
            self.match.act(OpenRace(), undoable=False)
        elif self._turns_round:
            self.flow.emit(TurnedRound())

    def _count_until(self, moment: float) -> None:
        timing, seconds = self.match.session.timing, max(0, moment - self._race.opens_at)
        self.match.update_timing(raced=timing.raced + seconds, searched=timing.searched + seconds)

    def _warn(self) -> None:
        self.guard.start()
        self.match.act(Warn())

    def _give_up(self) -> None:
        if not self._race.deciding:
            self.stop_clocks()
            self.match.advance(GiveUp())

    def _grab_unseen(self) -> None:
        self.match.update_timing(broken=True)
        self.on_ruling(Won(STAND, self.flow.now, tied_with=()))

    def _grab(self, won: Won) -> None:
        match = self.match
        self._count_until(won.at)
        if self.flow.frozen_at >= self.since:
            match.update_timing(broken=True)
        timing, players = match.session.timing, match.guessers_at(won.seat)
        if toucher := self._race.toucher(won):
            players = (match.players.index(toucher),)
        rough = match.grabs.remote is not None
        from_the_gun = not (timing.broken or rough)
        grab = GrabTime(players, timing.raced, from_the_gun, lifted=not players, rough=rough)
        if players and won.tied_with and (rivals := match.guessers_at(won.tied_with[0])):
            grab = replace(grab.ahead_of(rivals, 0.0), tie=True)
        # Team-mates score alike, except that an explainer who finds a Blitz card earns less.
        uncertain = not players or (len(players) > 1 and match.game.explainer in players)
        match.act(Grab(None if uncertain else players[0]), timing=replace(timing, grab=grab))
        # The seconds to answer run from the press, or from when its winner could be told.
        self.flow.now = min(self.flow.now, won.at + match.grabs.ruling_delay)
        match.show(EnteredBy.PLAY, keep_race=True)
