"""How a folder in `play/` hands its parts to the console."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import msgspec

from shtuka.boards.editions.supply import EditionSupply
from shtuka.boards.printing.paper import Handout
from shtuka.boards.source import BoardSource
from shtuka.engine.bots import BotRunner
from shtuka.engine.game import GameEntry, Services
from shtuka.engine.menus.menu import Choice
from shtuka.engine.output.notices import NoticeRule
from shtuka.engine.output.sound_queue import CueRule
from shtuka.engine.phones.views import GamePage
from shtuka.engine.saving.records import Document
from shtuka.engine.speech.remarks import RemarkRule
from shtuka.engine.speech.script import Script
from shtuka.play.demo import Demo
from shtuka.settings.model import Settings
from shtuka.sound.jingle import Jingles
from shtuka.value import Value


class Resources(Value):
    """What a game may need from outside the engine."""

    settings: Settings
    bots: BotRunner
    boards: BoardSource
    editions: EditionSupply
    handset: bool = False
    """The screen is a small one that is passed round."""


class Spec(Value, kw_only=True):
    painters: str
    """Its `Painters`, as "module:NAME", so that only the process that draws imports pygame."""
    cues: CueRule = lambda _event: ()
    remarks: RemarkRule = lambda _event, _players: ()
    script: Script | None = None
    """The lines that its `remarks` use, besides the engine's."""
    notices: NoticeRule = lambda _event: None
    jingles: Jingles = msgspec.field(default_factory=dict)


class GameSpec(Spec, kw_only=True):
    key: str
    """Its name on the command line."""
    titles: Callable[[], Mapping[str, str]]
    """Its names in the history, by `Result.game`."""
    open: Callable[[Services, Resources], GameEntry]
    documents: Sequence[Document[Any]] = ()
    """All that it saves, to be checked at start-up and by `shtuka doctor`."""
    demo: Demo
    handouts: Sequence[Handout] = ()
    phone_page: GamePage | None = None
    """Not needed for plain `PhoneView`s."""


class ToolSpec(Spec, kw_only=True):
    """Something that is opened from Settings."""

    choice: Callable[[Services], Choice]
