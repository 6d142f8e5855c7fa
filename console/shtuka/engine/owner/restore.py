"""Asks on the console before a restore. The runtime then closes the engine, and does it."""

from collections.abc import Callable
from enum import StrEnum

from shtuka.engine.events import RestoreConfirmed
from shtuka.engine.flow import Flow
from shtuka.engine.input.inputs import Key
from shtuka.engine.menus.menu import Choice, ChoiceScene
from shtuka.engine.owner.errands import Console, Errand, Reply
from shtuka.engine.scene import Control, Scene
from shtuka.engine.views import Countdown, Menu, Page, QuestionPage
from shtuka.translations import _
from shtuka.value import Value

ICON = "💾"


class Row(Value):
    icon: str
    label: str
    now: str
    after: str


class Comparison(Value):
    """What the console has and what the backup has, ready to be shown."""

    headings: tuple[str, str]
    rows: tuple[Row, ...]


class RestorePage(Page):
    title: str
    comparison: Comparison
    menu: Menu
    countdown: Countdown


class RestoreScene(ChoiceScene):
    """It may come up under a guest's finger, so Yes alone keeps the data."""

    guards_double_taps = True

    def __init__(
        self, flow: Flow, comparison: Comparison, expires_at: float, confirm: Callable[[], None]
    ) -> None:
        super().__init__(flow)
        self._comparison = comparison
        self._countdown = Countdown(expires_at, expires_at - flow.now)
        self._confirm = confirm

    def choices(self) -> list[Choice]:
        asked = _("The owner's page asks to replace everything here with a backup.")
        kept = _("What is here now is set aside, and the owner's page can bring it back.")
        return [
            Choice("✋", _("No, leave it"), self.flow.close, caption=asked),
            Choice(ICON, _("Restore"), self._confirm, caption=kept, verb=_("Restore")),
        ]

    def page(self) -> Page:
        return RestorePage(_("Restore a backup?"), self._comparison, self.menu(), self._countdown)


class RestoringScene(Scene):
    """The engine's last."""

    def page(self) -> Page:
        return QuestionPage(ICON, _("Restoring…"), _("The console will be back in a moment."))

    def controls(self) -> dict[Key, Control]:
        return {}

    def on_escape(self) -> None:
        pass


class RestoredScene(Scene):
    """The next engine's first. It waits for an answer, since the owner is looking at a phone."""

    def page(self) -> Page:
        text = _("The history, games and packs are now those of the backup.")
        return QuestionPage(ICON, _("The backup is restored"), text)

    def controls(self) -> dict[Key, Control]:
        return {Key.YES: Control(_("Done"), self.flow.back)}


class AskToRestore(Errand):
    """The answer is True, or None for no."""

    key: str
    comparison: Comparison

    def run(self, console: Console, reply: Reply) -> None:
        flow = console.services.flow

        def confirm() -> None:
            reply(True)
            flow.go_to(RestoringScene(flow))
            flow.emit(RestoreConfirmed(self.key))

        console.refuse_in_play()
        _withdraw(flow)
        reply.show(RestoreScene(flow, self.comparison, reply.expires_at, confirm))


class WithdrawRestore(Errand):
    """Takes the question off the screen, unless it has been answered."""

    def run(self, console: Console, reply: Reply) -> None:
        _withdraw(console.services.flow)
        reply(_step(console.services.flow))


class Step(StrEnum):
    ASKING = "asking"
    RESTORING = "restoring"


class AskStep(Errand):
    """The answer is a `Step`, or None while no restore is going on."""

    def run(self, console: Console, reply: Reply) -> None:
        reply(_step(console.services.flow))


def _step(flow: Flow) -> Step | None:
    for scene in flow.scenes:
        if isinstance(scene, RestoreScene | RestoringScene):
            return Step.ASKING if isinstance(scene, RestoreScene) else Step.RESTORING
    return None


def _withdraw(flow: Flow) -> None:
    if _step(flow) is Step.ASKING:
        flow.go_to(*(scene for scene in flow.scenes[1:] if not isinstance(scene, RestoreScene)))
