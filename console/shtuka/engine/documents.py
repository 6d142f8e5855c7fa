"""What the engine itself saves."""

from typing import Any

from shtuka.engine.evening.guests import EVENING
from shtuka.engine.input.seating import PAD_SEATS
from shtuka.engine.input.stand import CALIBRATION
from shtuka.engine.menus.resuming import LAST_GAME
from shtuka.engine.owner.access import OWNER_SESSION
from shtuka.engine.owner.pin import WRONG_PINS
from shtuka.engine.phones.pairings import PHONES
from shtuka.engine.saving.preferences import PREFERENCES
from shtuka.engine.saving.records import Document
from shtuka.engine.simple_game.saved import LAST_SAVED

DOCUMENTS: tuple[Document[Any], ...] = (
    PREFERENCES,
    CALIBRATION,
    PAD_SEATS,
    PHONES,
    LAST_GAME,
    LAST_SAVED,
    EVENING,
    OWNER_SESSION,
    WRONG_PINS,
)
