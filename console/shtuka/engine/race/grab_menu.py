"""The menu of ways to grab."""

from collections.abc import Callable, Sequence
from functools import partial

from shtuka.engine.game import Services
from shtuka.engine.menus.menu import Choice, ListScene
from shtuka.engine.race.grab_modes import GrabMode
from shtuka.engine.scene import Scene


def grab_choice(
    services: Services,
    title: str,
    modes: Sequence[GrabMode],
    present: GrabMode,
    choose: Callable[[GrabMode], Scene | None],
) -> Choice:
    """A list rather than a setting that steps, since passing by phones would switch them on.

    `choose` may give a scene that sets the mode up.
    """
    flow = services.flow

    def pick(mode: GrabMode) -> None:
        if mode.remote:
            services.phones.switch_on()
        setting_up = choose(mode)
        flow.close()
        if setting_up:
            flow.open(setting_up)
        if mode.remote:
            services.choices.open_phones()

    def choices() -> list[Choice]:
        return [
            Choice(mode.icon, mode.label(), partial(pick, mode), caption=mode.caption())
            for mode in modes
        ]

    menu = ListScene(flow, present.icon, lambda: title, choices)
    menu.cursor = next((n for n, mode in enumerate(modes) if isinstance(present, type(mode))), 0)
    return Choice(*menu.heading(), partial(flow.open, menu), present.label(), present.caption())
