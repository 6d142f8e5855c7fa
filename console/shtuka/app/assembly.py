"""Puts the games on the table, as the settings and the command line ask."""

import os
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

from shtuka.app.environment import has_desktop, system_language
from shtuka.boards.catalogue import BuiltinCatalogue
from shtuka.boards.packs.catalogue import PackCatalogue
from shtuka.settings.model import Settings
from shtuka.table.preferences import Preferences
from shtuka.table.records import Store
from shtuka.table.shtuka.catalogue import Catalogue, JointCatalogue
from shtuka.table.shtuka.entry import ShtukaEntry
from shtuka.table.shtuka.lobby.party import Customs
from shtuka.table.shtuka.shelf import Place
from shtuka.table.stucky.entry import StuckyEntry
from shtuka.table.stucky.thinking import Thinker
from shtuka.table.table import Lamps, Parts, Speaker, Table, TrackOutput


@dataclass(frozen=True)
class Launch:
    settings: Settings
    language: str | None = None
    seed: int | None = None
    window: tuple[int, int] | None = None
    wants_fullscreen: bool = False
    kiosk: bool = False
    complaint: str | None = None
    """What was wrong with the settings file, for a kiosk to show."""

    @property
    def fullscreen(self) -> bool:
        if self.window is not None:
            return False
        configured = self.settings.screen.fullscreen
        return self.wants_fullscreen or (not has_desktop() if configured is None else configured)


def _new_key() -> str:
    return os.urandom(16).hex()


def make_table(
    launch: Launch,
    lamps: Lamps,
    speaker: Speaker,
    store: Store,
    thinker: Thinker,
    now: float,
    *,
    handset: bool = False,
    track: TrackOutput | None = None,
    data: Path | None = None,
) -> Table:
    """`handset` says that the screen is a small one, which suits boards on paper.

    With `data`, the packs in that folder are on offer.
    """
    settings = launch.settings
    language = settings.language or system_language()
    usual_place = Place.PAPER if handset else Place.SCREEN
    customs = Customs(
        Place(settings.shtuka.boards or usual_place),
        settings.shtuka.house,
        place_is_a_guess=settings.shtuka.boards is None,
    )
    catalogue: Catalogue = BuiltinCatalogue()
    if data is not None:
        catalogue = JointCatalogue(catalogue, PackCatalogue(data))
    return Table(
        Parts(lamps, speaker, store, Random(launch.seed), _new_key, track, launch.kiosk),
        [
            partial(ShtukaEntry, catalogue, customs),
            partial(StuckyEntry, thinker, speed=False),
            partial(StuckyEntry, thinker, speed=True),
        ],
        Preferences(language, settings.sound.volume, rotation=settings.screen.rotation),
        now,
        launch.language,
    )
