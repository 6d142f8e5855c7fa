"""The choice between buttons and the stand, which the lobby and the pause menu both offer."""

from collections.abc import Callable

from shtuka.table.scenes.menu import Choice
from shtuka.translations import _


def grabs_choice(switch: Callable[[], None], *, by_stand: bool) -> Choice:
    return Choice(
        "🪵",
        _("Grabs"),
        switch,
        value=_("The stand") if by_stand else _("Buttons"),
        caption=_("Press a button, or snatch the Shtuka itself from its stand."),
        verb=_("Change"),
    )
