"""How a game begins and ends: who starts, the incantation, and the count."""

from collections.abc import Callable
from functools import partial

from shtuka.engine.evening.views import tally_of
from shtuka.engine.events import GameOver
from shtuka.engine.flow import Flow
from shtuka.engine.input.inputs import Key
from shtuka.engine.menus.menu import Choice, MenuScene
from shtuka.engine.output.lamps import FAST_BLINK, LampPattern
from shtuka.engine.output.tracks import Track, WinTrack
from shtuka.engine.phones.views import PhoneView
from shtuka.engine.players.views import PodiumPage, PodiumPlace
from shtuka.engine.protocols import AfterTheGame, PhoneHandler
from shtuka.engine.scene import Control
from shtuka.engine.seats import BANKS
from shtuka.engine.views import Page
from shtuka.games.stucky import Ending
from shtuka.games.stucky.layout import COMMON_SITES, HAND, PLAYERS
from shtuka.play.stucky.events import IncantationBegan, IncantationSkipped
from shtuka.play.stucky.match import Match
from shtuka.play.stucky.scenes.match_scene import MatchScene
from shtuka.play.stucky.session import Options
from shtuka.play.stucky.view_builders import track_of
from shtuka.play.stucky.views import EndPage, IncantationPage
from shtuka.translations import _, ngettext
from shtuka.value import replace

BEAT = 0.8


class StarterScene(MenuScene):
    """The last game's loser says who goes first."""

    guards_double_taps = True

    def __init__(
        self, flow: Flow, options: Options, chooser: int, start: Callable[[int], None]
    ) -> None:
        super().__init__(flow)
        self._faces = [options.face(player) for player in PLAYERS]
        self._start = start
        self._chooser = self.cursor = chooser

    def heading(self) -> tuple[str, str]:
        return "🎲", _("{name}, who starts?").format(name=self._faces[self._chooser].name)

    def choices(self) -> list[Choice]:
        caption = _("The last game's winner does not get to choose.")
        return [
            Choice(f.icon, f.name, partial(self._start, player), caption=caption, colour=f.colour)
            for player, f in enumerate(self._faces)
        ]


class IncantationScene(MatchScene):
    guards_double_taps = True

    def on_enter(self) -> None:
        self.flow.emit(IncantationBegan())
        self.timers.at(self.since + 5 * BEAT, self.on_escape)

    def page(self) -> Page:
        lines = (_("One site"), _("two site"), _("red site"), _("blue site"))
        sites = self.match.game.sites
        return IncantationPage(lines, BEAT, tuple(sites[site][-1] for site in COMMON_SITES))

    def controls(self) -> dict[Key, Control]:
        return {Key.YES: Control(_("Skip"), self._skip)}

    def _skip(self) -> None:
        self.flow.emit(IncantationSkipped())
        self.on_escape()

    def on_escape(self) -> None:
        self.match.navigator.play_on(self.match)


class EndScene(MatchScene, PhoneHandler, AfterTheGame):
    guards_double_taps = True

    def __init__(self, match: Match, ending: Ending) -> None:
        super().__init__(match)
        self._ending = ending
        self._winner = match.game.winner

    def on_enter(self) -> None:
        winners = () if self._winner is None else (self.match.options.face(self._winner),)
        self.flow.emit(GameOver(drawn=not winners, winners=winners))

    def phone_view(self, owner: str) -> PhoneView:
        view = self.tv_view()
        return replace(view, detail=" ".join((view.detail, _("The rematch is on the console."))))

    def tv_view(self) -> PhoneView:
        page = self.page()
        ranks = [1 + (self._winner == 1 - player) for player in PLAYERS]
        places = (PodiumPlace(page.faces[p], (), page.counts[p], ranks[p]) for p in PLAYERS)
        ranked = tuple(sorted(places, key=lambda place: place.rank))
        podium = PodiumPage(page.headline, ranked, (), tally=page.tally)
        return PhoneView(page.headline, page.why, "🧸", podium=podium)

    def page(self) -> EndPage:
        game = self.match.game
        faces = tuple(self.match.options.face(player) for player in PLAYERS)
        headline = _("A draw!")
        if self._winner is not None:
            headline = _("{name} wins!").format(name=faces[self._winner].name)
        counts, sums = tuple(map(len, game.hands)), tuple(map(self._sum, PLAYERS))
        tally = tally_of(self.match.evening)
        return EndPage(
            self._ending, headline, self._why(), faces, counts, sums, self._winner, tally
        )

    def controls(self) -> dict[Key, Control]:
        navigator = self.match.navigator
        label, go_on = _("Rematch"), navigator.rematch
        if self.match.session.guided:
            label, go_on = _("Play the Rookie"), navigator.play_the_rookie
        return {
            Key.YES: Control(label, partial(self._leave, go_on)),
            Key.NO: Control(_("Lobby"), partial(self._leave, navigator.open_lobby)),
        }

    def lamps(self) -> dict[int, LampPattern]:
        return {} if self._winner is None else dict.fromkeys(BANKS[self._winner], FAST_BLINK)

    def track(self) -> Track:
        hands = track_of(self.match, self.since)
        if self._winner is None:
            return hands
        return WinTrack(self.since, (hands.colours[self._winner],), hands)

    def on_escape(self) -> None:
        self._leave(self.match.navigator.open_lobby)

    def _leave(self, go_on: Callable[[], None]) -> None:
        self.match.forget()
        go_on()

    def _why(self) -> str:
        if self._ending is Ending.DISASSEMBLED:
            return _("Stucky is in little pieces, so the most cards win.")
        if self._ending is Ending.REASSEMBLED:
            return _("Stucky is whole and huggable again, so the fewest cards win.")
        return _("For too long, nobody took a piece or created a site.")

    def _sum(self, player: int) -> str:
        taken, made = self.match.game.pieces[player], self.match.game.created[player]
        pieces = ngettext("{count} piece", "{count} pieces", taken).format(count=taken)
        sites = ngettext("{count} site", "{count} sites", made).format(count=made)
        return f"{HAND} + {pieces} − {sites}"
