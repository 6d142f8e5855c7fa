"""Giving the verdict, after asking whose hand it was if the console cannot tell."""

from collections.abc import Sequence
from functools import partial

from shtuka.engine.input.inputs import Key
from shtuka.engine.input.targets import ButtonPress, MenuItem, Target
from shtuka.engine.menus.menu import Choice, MenuScene
from shtuka.engine.phones.views import PhoneButton, PhoneView, Tone
from shtuka.engine.protocols import PhoneHandler, SeatHandler
from shtuka.engine.scene import Control
from shtuka.games.shtuka import Judge, NameHolder, Phase
from shtuka.play.shtuka.match import EnteredBy, Match
from shtuka.play.shtuka.phone_views import player_of
from shtuka.play.shtuka.results import player_face
from shtuka.play.shtuka.session import GrabTime
from shtuka.table.arbiter import Pressed, Ruling
from shtuka.translations import _
from shtuka.value import replace


def judge(match: Match, grab: GrabTime, right: bool, *, trust_the_claim: bool) -> None:
    """A lift is claimed by tapping a seat, which a rival could do too."""
    game = match.game
    in_doubt = not grab.players or (grab.lifted and not trust_the_claim)
    candidates = game.guessers if in_doubt else grab.players
    # Team-mates score alike, except that an explainer who finds a Blitz card earns less.
    matters = in_doubt or (right and game.explainer in candidates)
    if game.position.holder is not None:
        _settle(match, grab, grab.players or [game.position.holder], right)
    elif len(candidates) == 1 or not matters:
        _settle(match, grab, candidates, right)
    else:
        match.flow.open(HolderScene(match, grab, candidates, right))


def _settle(match: Match, grab: GrabTime, holders: Sequence[int], right: bool) -> None:
    timing = replace(match.session.timing, grab=replace(grab, players=tuple(holders)))
    match.act(NameHolder(holders[0]), Judge(right), timing=timing)
    reopened = match.game.phase is Phase.RACE
    match.show(EnteredBy.MISTAKE if reopened else EnteredBy.PLAY)


class HolderScene(MenuScene, SeatHandler, PhoneHandler):
    """The cursor starts on whoever has tapped their seat, so that one press confirms them."""

    guards_double_taps = True

    def __init__(
        self, match: Match, grab: GrabTime, candidates: Sequence[int], right: bool
    ) -> None:
        super().__init__(match.flow)
        self._match = match
        self._grab = grab
        self._candidates = candidates
        self._right = right
        self._claimed = False
        self._propose(grab.players)

    def heading(self) -> tuple[str, str]:
        return ("✅", _("Who found it?")) if self._right else ("❌", _("Who was wrong?"))

    def choices(self) -> list[Choice]:
        choices = []
        for player in self._candidates:
            face = player_face(self._match.session, player)
            act = partial(_settle, self._match, self._grab, [player], self._right)
            choices.append(Choice(face.icon, face.name, act, colour=face.colour))
        return choices

    def controls(self) -> dict[Key, Control]:
        """Leaving takes the verdict back."""
        return super().controls() | {Key.NO: Control(_("Undo"), self.on_escape)}

    def phone_view(self, owner: str) -> PhoneView | None:
        if player_of(self._match, owner) != self._match.game.explainer:
            return None
        buttons = tuple(
            PhoneButton(
                f"holder:{index}@{self.since:.6f}",
                item.label,
                tone=Tone.YES if self._claimed and index == self.cursor else Tone.PLAIN,
                face=player_face(self._match.session, self._candidates[index]),
            )
            for index, item in enumerate(self.menu().items)
        )
        return PhoneView(self.heading()[1], buttons=buttons)

    def on_phone(self, owner: str, target: Target) -> None:
        view = self.phone_view(owner)
        for index, button in enumerate(view.buttons if view else ()):
            if target == ButtonPress(button.target):
                self.on_tap(MenuItem(index))

    def on_ruling(self, ruling: Ruling) -> None:
        if isinstance(ruling, Pressed) and not self._claimed:
            self._propose(self._match.guessers_at(ruling.seat))

    def _propose(self, players: Sequence[int]) -> None:
        if players:
            self.cursor = self._candidates.index(players[0])
            self._claimed = True
