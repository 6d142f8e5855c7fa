"""The Buzzer's parts, for the list of games."""

from shtuka.play.buzzer.demo import play_buzzer, shot_kind
from shtuka.play.buzzer.duel_game import DUEL
from shtuka.play.buzzer.entry import BuzzerEntry
from shtuka.play.buzzer.game import BUZZERS
from shtuka.play.buzzer.quiz_game import OPTIONS, QUIZ
from shtuka.play.buzzer.speech import SCRIPT, remarks_for
from shtuka.play.demo import Demo
from shtuka.play.spec import GameSpec
from shtuka.translations import _

BUZZER = GameSpec(
    key=BuzzerEntry.key,
    titles=lambda: {"quiz": _("Quiz"), "duel": _("Reaction duel")},
    open=lambda services, _resources: BuzzerEntry(services),
    documents=(*QUIZ.all, *DUEL.all, OPTIONS, BUZZERS),
    painters="shtuka.play.buzzer.screen:PAINTERS",
    remarks=remarks_for,
    script=SCRIPT,
    demo=Demo(play_buzzer, shot_kind),
)
