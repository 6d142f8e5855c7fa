"""The menu choices that switch between the buttons, the stand and phones."""

from collections.abc import Callable

from shtuka.engine.game import Services
from shtuka.engine.menus.menu import Choice
from shtuka.engine.race.calibration import CalibrationScene
from shtuka.engine.race.grab_menu import grab_choice
from shtuka.engine.race.grab_modes import ButtonGrab, GrabMode, PhoneGrab, StandGrab
from shtuka.engine.saving.preferences import Preferred
from shtuka.engine.scene import Scene
from shtuka.play.shtuka.lobby.state import ShtukaLobby, ShtukaOptions
from shtuka.play.shtuka.match import Match
from shtuka.translations import _


class GrabChoices:
    def __init__(self, services: Services, options: Preferred[ShtukaOptions]) -> None:
        self._services = services
        self._stand = services.inputs.stand
        self._options = options
        self._buttons, self._by_stand = ButtonGrab(services.inputs), StandGrab(services.inputs)
        self._phones = PhoneGrab(services.inputs, services.phones)

    def in_the_lobby(self, lobby: ShtukaLobby) -> Choice:
        def choose(mode: GrabMode) -> Scene | None:
            self._options.change(**self._saved_as(mode))
            return self._calibration() if mode is self._by_stand and not self._stand.ready else None

        return self._choice(lobby.grabs, choose, stand=self._stand.ready or self._stand.sensing)

    def in_play(self, match: Match) -> Choice:
        """A switch holds for this game and the next."""

        def choose(mode: GrabMode) -> None:
            match.switch_grabs(**self._saved_as(mode))
            self._options.change(**self._saved_as(mode))

        return self._choice(match.grabs, choose, stand=match.session.by_stand or self._stand.ready)

    def calibration_choices(self, match: Match) -> list[Choice]:
        if not (match.session.by_stand and self._stand.sensing):
            return []
        caption = _("Teach the stand what the Shtuka weighs.")
        return [Choice("⚖", _("Calibrate the stand"), self._calibrate, caption=caption)]

    def _choice(
        self, present: GrabMode, choose: Callable[[GrabMode], Scene | None], *, stand: bool
    ) -> Choice:
        """Buttons are left out if there are too few, since the stand would take their place."""
        buttons = self._buttons.is_available() or not stand
        offered = ((self._buttons, buttons), (self._by_stand, stand), (self._phones, True))
        modes = [mode for mode, is_offered in offered if is_offered]
        return grab_choice(self._services, _("Grabs"), modes, present, choose)

    def _saved_as(self, mode: GrabMode) -> dict[str, bool]:
        return {"by_stand": mode is self._by_stand, "by_phones": mode is self._phones}

    def _calibrate(self) -> None:
        self._services.flow.open(self._calibration())

    def _calibration(self) -> Scene:
        return CalibrationScene(self._services.flow, self._stand, self._services.saves)
