"""The base of a `SimpleGame`'s own scenes, and its pause menu and podium."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, Generic

from shtuka.engine.evening.views import phone_ending, with_the_evening
from shtuka.engine.input.inputs import Key
from shtuka.engine.menus.common_choices import leave_choice
from shtuka.engine.menus.menu import Choice
from shtuka.engine.menus.pause import PauseMenu, redo_choice
from shtuka.engine.output.lamps import LampPattern
from shtuka.engine.output.tracks import Track
from shtuka.engine.phones.pairings import PhoneOwner, owner_key
from shtuka.engine.phones.views import PhoneView, Room
from shtuka.engine.players.scoreboard import Scoreboard, Side, sides_of, time_award
from shtuka.engine.players.views import PodiumPage
from shtuka.engine.protocols import (
    AfterTheGame,
    GuestHandler,
    PhoneHandler,
    PlayersWithPhones,
    TvHandler,
    phone_owner,
)
from shtuka.engine.scene import Control, Scene
from shtuka.engine.seats import Player
from shtuka.engine.simple_game.saved import T
from shtuka.engine.views import face_of
from shtuka.translations import _
from shtuka.value import replace

if TYPE_CHECKING:
    from shtuka.engine.simple_game.game import SimpleGame


class _AtTheTable(PlayersWithPhones, TvHandler):
    game: SimpleGame[Any]

    def players(self) -> Sequence[Player]:
        return self.game.players()

    def phone_owners(self) -> Sequence[PhoneOwner]:
        return [phone_owner(player) for player in self.game.everybody()]

    def in_teams(self) -> bool:
        return self.game.roster.in_teams

    def needs_buttons(self) -> bool:
        return self.game.grabs.needs_buttons


class OpenToGuests(GuestHandler):
    game: SimpleGame[Any]

    def seat_for_a_guest(self) -> int | None:
        return self.game.seat_for_a_guest()

    def add_guest(self, player: Player) -> None:
        self.game.add_guest(player)

    def missed_the_lobby(self, player: Player) -> bool:
        return self.game.missed_the_lobby(player)

    def rename_guest(self, player: Player) -> None:
        self.game.rename(player)


class SimpleGameScene(Scene, _AtTheTable, PhoneHandler, Generic[T]):
    """Undo on the left key, and the menu on the right."""

    guards_double_taps = True

    def __init__(self, game: SimpleGame[T]) -> None:
        super().__init__(game.flow)
        self.game: SimpleGame[T] = game

    @property
    def sides(self) -> list[Side]:
        return sides_of(self.game.roster)

    @abstractmethod
    def own_controls(self) -> dict[Key, Control]: ...

    def player_of(self, owner: str) -> Player:
        return next(player for player in self.game.everybody() if owner_key(player) == owner)

    def controls(self) -> dict[Key, Control]:
        undo = {Key.LEFT: Control(_("Undo"), self.game.undo)} if self.game.can_undo else {}
        return {Key.RIGHT: Control(_("Menu"), self.on_escape)} | undo | self.own_controls()

    def on_escape(self) -> None:
        self.game.pause()


class PodiumScene(SimpleGameScene[T], AfterTheGame):
    def __init__(self, game: SimpleGame[T], scoreboard: Scoreboard) -> None:
        super().__init__(game)
        self._scoreboard = scoreboard

    def page(self) -> PodiumPage:
        bests, records = self.game.bests(self.game.state), self.game.records()
        page = self._scoreboard.podium(time_award(best, records) for best in bests)
        return with_the_evening(page, self.game.evening)

    def phone_view(self, owner: str) -> PhoneView:
        page, me = self.page(), self.player_of(owner)
        return PhoneView(page.headline, phone_ending(page, face_of(me)), icon="🏆", podium=page)

    def tv_view(self) -> PhoneView:
        page = self.page()
        return PhoneView(page.headline, page.detail, podium=page)

    def own_controls(self) -> dict[Key, Control]:
        game = self.game
        return {
            Key.YES: Control(_("Rematch"), game.rematch),
            Key.NO: Control(_("Done"), partial(game.leave, lambda _roster: self.flow.go_to())),
        }

    def lamps(self) -> dict[int, LampPattern]:
        return self._scoreboard.winners_lamps()

    def track(self) -> Track:
        return self._scoreboard.winners_track(self.since, self._scoreboard.track(self.since))


class PauseScene(PauseMenu, _AtTheTable, OpenToGuests):
    def __init__(self, game: SimpleGame[Any]) -> None:
        super().__init__(game.flow)
        self.game = game

    def tv_view(self) -> PhoneView:
        return replace(self.news(), room=Room(scores=self.game.scoreboard().pawns()))

    def game_choices(self) -> list[Choice]:
        game = self.game
        open_lobby = partial(game.leave, game.open_lobby)
        leave = leave_choice(partial(game.leave, lambda _roster: self.flow.go_to()))
        about = "" if game.has_a_lobby else _("Start again, with no points.")
        common = game.common.game_menu(None, open_lobby, about_a_new_game=about)
        redo = [redo_choice(game.last_undone, game.redo)] if game.last_undone else []
        return [*game.corrections(), *game.choices(), *game.grab_choices(), *common, leave, *redo]

    def on_escape(self) -> None:
        self.game.resume()
