"""What the flow knows of a way to explain."""

from collections.abc import Callable, Mapping, Sequence

from shtuka.engine.scene import Scene
from shtuka.engine.seats import Colour
from shtuka.games.shtuka import Phase
from shtuka.play.shtuka.drawing.sheets import Sketching
from shtuka.play.shtuka.match import EnteredBy, Match
from shtuka.play.shtuka.signs import sign_examples
from shtuka.play.shtuka.views import MethodBadge, Signs
from shtuka.sound.synth import Note
from shtuka.translations import _
from shtuka.value import Value

SceneFactory = Callable[[Match, EnteredBy], Scene]


class MethodSpec(Value, kw_only=True):
    icon: str
    name: Callable[[], str]
    reminder: Callable[[], str]
    """Its rule, in a sentence."""
    colour: Colour
    tune: Sequence[Note] = ()
    scenes: Mapping[Phase, SceneFactory] = {}
    """In place of the usual ones."""
    sketching: Sketching = Sketching()
    open_card: bool = False
    """Everybody reads the card, so nobody explains."""
    boards_away: bool = False
    """Nobody sees a board until the race opens."""
    counts_warnings: bool = False
    signs: bool = False
    """The conventional signs are of use."""
    choice: Callable[[], str] | None = None
    """What the explainer has to choose before starting."""
    guessers_reminder: Callable[[], str] | None = None
    """For the guessers' phones, where `reminder` tells the explainer what to do."""
    later_reminder: Callable[[], str] | None = None
    """For the explainer's phone, once the time with the card is over."""

    def badge(self) -> MethodBadge:
        signs = Signs(_("Signs for drawing and gestures"), tuple(sign_examples()))
        return MethodBadge(self.icon, self.name(), self.reminder(), signs if self.signs else None)
