"""Shtuka's parts, for the list of games."""

from shtuka.boards.place import BoardPlace
from shtuka.boards.printing.paper import Handout
from shtuka.engine.game import GameEntry, Services
from shtuka.play.demo import Demo
from shtuka.play.shtuka.boards.usage import LIBRARY
from shtuka.play.shtuka.demo import learn_and_play, shot_kind
from shtuka.play.shtuka.ending import TO_BEAT
from shtuka.play.shtuka.entry import ShtukaEntry
from shtuka.play.shtuka.lobby.state import OPTIONS, ShtukaOptions
from shtuka.play.shtuka.notices import notice_for
from shtuka.play.shtuka.results import history_titles
from shtuka.play.shtuka.session import GAME_KEY
from shtuka.play.shtuka.sounds import JINGLES, cues_for
from shtuka.play.shtuka.speech.lines import SCRIPT
from shtuka.play.shtuka.speech.remarks import remarks_for
from shtuka.play.shtuka.web import PHONE_PAGE
from shtuka.play.spec import GameSpec, Resources
from shtuka.translations import _


def _open(services: Services, resources: Resources) -> GameEntry:
    settings = resources.settings.shtuka
    usual = BoardPlace.PAPER if resources.handset else BoardPlace.SCREEN
    options = ShtukaOptions(
        settings.boards or usual, settings.house, place_is_a_guess=settings.boards is None
    )
    return ShtukaEntry(services, resources.boards, resources.editions, options)


def _rules_pdf(paper: str) -> bytes:
    from shtuka.play.shtuka.rules_sheet import rules_sheet

    return rules_sheet(paper)


SHTUKA = GameSpec(
    key=GAME_KEY,
    titles=history_titles,
    open=_open,
    documents=(*ShtukaEntry.in_progress, OPTIONS, LIBRARY, TO_BEAT),
    painters="shtuka.play.shtuka.screen:PAINTERS",
    cues=cues_for,
    notices=notice_for,
    jingles=JINGLES,
    remarks=remarks_for,
    script=SCRIPT,
    demo=Demo(learn_and_play, shot_kind),
    handouts=[Handout("rules", lambda: _("How to play Shtuka"), _rules_pdf)],
    phone_page=PHONE_PAGE,
)
