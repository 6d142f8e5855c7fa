"""Shtuka as the home screen knows it, and the way from each of its stages to the next."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from shtuka.games.shtuka import Phase, new_game
from shtuka.table.preferences import Preferred
from shtuka.table.scene import PLAYER_GUEST, Context, Scene
from shtuka.table.scenes.help import Lesson
from shtuka.table.scenes.home import Offer
from shtuka.table.scenes.menu import Choice
from shtuka.table.shtuka.catalogue import Catalogue
from shtuka.table.shtuka.lessons import lessons
from shtuka.table.shtuka.lobby.house import HouseScene
from shtuka.table.shtuka.lobby.joining import LobbyScene
from shtuka.table.shtuka.lobby.party import CUSTOMS, LOBBY, Customs, Party
from shtuka.table.shtuka.match import Arrival, Match
from shtuka.table.shtuka.play.briefing import BriefingScene
from shtuka.table.shtuka.play.eyewitness import DescribeScene, StudyScene
from shtuka.table.shtuka.play.grab import GrabScene
from shtuka.table.shtuka.play.pause import PauseScene
from shtuka.table.shtuka.play.podium import PodiumScene
from shtuka.table.shtuka.play.race import RaceScene
from shtuka.table.shtuka.play.ready import ReadyScene
from shtuka.table.shtuka.play.result import ResultScene
from shtuka.table.shtuka.play.returning import ReturnScene
from shtuka.table.shtuka.results import GAME_KEY
from shtuka.table.shtuka.roster import Roster
from shtuka.table.shtuka.session import SESSION, Session
from shtuka.table.shtuka.shelf import Shelf
from shtuka.table.views import face_of
from shtuka.translations import _, ngettext

_SCENES: dict[Phase, Callable[[Match, Arrival], Scene]] = {
    Phase.READY: ReadyScene,
    Phase.STUDY: StudyScene,
    Phase.DESCRIBE: DescribeScene,
    Phase.COUNTDOWN: RaceScene,
    Phase.RACE: RaceScene,
    Phase.HELD: GrabScene,
    Phase.RESULT: ResultScene,
    Phase.OVER: PodiumScene,
}


class ShtukaEntry:
    key = GAME_KEY

    def __init__(self, catalogue: Catalogue, configured: Customs, context: Context) -> None:
        self._context = context
        self._shelf = Shelf(catalogue, context.keeper)
        self._customs = Preferred(context.keeper, CUSTOMS, configured)

    def tile(self) -> Choice:
        return Choice(
            "🔍",
            _("Shtuka"),
            self._open_empty_lobby,
            value=_("2 to 16 players"),
            caption=_("Explain it, find it, grab it!"),
        )

    def settings(self) -> list[Choice]:
        edit = partial(self._context.open, HouseScene(self._party(Roster())))
        return [Choice("📜", _("House rules"), edit, caption=_("Your game, your rules."))]

    def lessons(self) -> list[Lesson]:
        return lessons()

    def interrupted(self) -> Offer | None:
        if (roster := self._context.keeper.load(LOBBY, Roster)) is None:
            return self.offer()
        text = _("These players had joined a game of Shtuka.")
        return Offer(text, tuple(map(face_of, roster.players)), partial(self.open_lobby, roster))

    def offer(self) -> Offer | None:
        keeper = self._context.keeper
        if (session := keeper.load(SESSION, Session)) is None:
            return None
        text = _("A game of Shtuka has just finished.")
        if left := session.game.cards_left:
            text = ngettext(
                "A game of Shtuka is waiting, with {count} card left.",
                "A game of Shtuka is waiting, with {count} cards left.",
                left,
            ).format(count=left)
        faces = tuple(map(face_of, session.roster.players))
        return Offer(text, faces, partial(self._resume, session))

    def scene_for(self, match: Match, arrival: Arrival) -> Scene:
        racing = match.game.phase in (Phase.COUNTDOWN, Phase.RACE)
        if racing and self._context.now < match.stand_is_set_from():
            return ReturnScene(match, arrival)
        return _SCENES[match.game.phase](match, arrival)

    def open_lobby(self, roster: Roster) -> None:
        party = self._party(roster)
        party.change(roster, undoable=False)
        self._context.go_to(LobbyScene(party, self._start))

    def rematch(self, roster: Roster) -> None:
        party = self._party(roster)
        if party.board is None:
            self.open_lobby(roster)
        else:
            self._start(party)

    def grab_by(self, *, stand: bool) -> None:
        self._customs.choose(replace(self._customs.value, by_stand=stand))

    def _party(self, roster: Roster) -> Party:
        self._shelf.take_stock()
        return Party(self._context, self._shelf, self._customs, roster)

    def _open_empty_lobby(self) -> None:
        self._context.seating.forget_claims()
        self._context.phones.release(lambda guest: guest.startswith(PLAYER_GUEST))
        self.open_lobby(Roster())

    def _start(self, party: Party) -> None:
        context, roster, board = self._context, party.roster, party.board
        assert board is not None
        game = new_game(
            len(roster.players),
            self._shelf.deck(board, context.rng),
            context.rng,
            teams=(roster.team(0), roster.team(1)) if roster.in_teams else None,
            house=party.house,
        )
        session = Session(
            context.new_key(),
            roster,
            party.place,
            board,
            game,
            by_stand=party.by_stand,
            pack_board=self._shelf.pack_board(board),
        )
        match = Match(context, self, self._shelf, session)
        context.keeper.keep(LOBBY, roster)
        context.go_to(BriefingScene(match))

    def _resume(self, session: Session) -> None:
        if session.game.phase is Phase.RACE:
            session = replace(session, timing=replace(session.timing, broken=True))
        match = Match(self._context, self, self._shelf, session)
        self._context.go_to(PauseScene(match))
