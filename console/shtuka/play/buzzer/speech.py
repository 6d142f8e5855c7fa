"""What the console says in a quiz and a duel, besides who was first and who won."""

from collections.abc import Sequence

from shtuka.engine.events import Event
from shtuka.engine.seats import Player
from shtuka.engine.speech import common
from shtuka.engine.speech.remarks import HUSH, Remark, say
from shtuka.engine.speech.script import Script
from shtuka.play.buzzer.events import Answered, Moment
from shtuka.translations import pgettext

SCRIPT = Script("buzzer")

QUIZ_RULE = SCRIPT.line(
    "quiz", lambda: pgettext("spoken", "If you know the answer, press your button.")
)
NOBODY_KNEW = SCRIPT.line("nobody-knew", lambda: pgettext("spoken", "Nobody knows. Next question!"))
DUEL_RULE = SCRIPT.line(
    "duel",
    lambda: pgettext("spoken", "When the lights come on, press your button. But not before!"),
)
NOBODY_PRESSED = SCRIPT.line(
    "nobody-pressed", lambda: pgettext("spoken", "Nobody wins this round.")
)

_MOMENTS = {
    Moment.BUZZERS_OPENED: [HUSH, say(QUIZ_RULE, once=True)],
    Moment.PHONES_OPENED: [HUSH],
    Moment.NOBODY_KNEW: [HUSH, say(NOBODY_KNEW)],
    Moment.DUEL_OFFERED: [say(DUEL_RULE, once=True)],
    # A word in the wait would set off false starts.
    Moment.ROUND_BEGAN: [HUSH],
    Moment.NOBODY_PRESSED: [say(NOBODY_PRESSED)],
}


def remarks_for(event: Event, _players: Sequence[Player]) -> Sequence[Remark]:
    match event:
        case Moment():
            return _MOMENTS[event]
        case Answered(side, right, before, after):
            named = common.IS_RIGHT.of(after[side].face.icon)
            remarks = [HUSH, say(*common.RIGHT, named) if right else say(*common.WRONG)]
            leader = common.new_leader([p.score for p in before], [p.score for p in after])
            if right and leader is not None:
                remarks.append(say(common.LEADS.of(after[leader].face.icon)))
            return remarks
    return ()
