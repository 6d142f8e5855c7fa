"""The question that the console asks before a restore."""

import pytest

from shtuka.engine.events import RestoreConfirmed
from shtuka.engine.input.inputs import Escape, OwnerAsks
from shtuka.engine.owner.access import OWNER_SESSION, OwnerSession
from shtuka.engine.owner.errands import ANSWER_SECONDS, Answer
from shtuka.engine.owner.restore import (
    AskStep,
    AskToRestore,
    Comparison,
    RestorePage,
    Row,
    Step,
    WithdrawRestore,
)
from shtuka.engine.saving.records import Changes
from support.evening import NO, RIGHT, YES, ShtukaEvening

TABLE = Comparison(("Here now", "In the backup"), (Row("🏆", "Games played", "5", "3"),))


@pytest.fixture
def evening():
    evening = ShtukaEvening()
    evening.disk.save(0, Changes({OWNER_SESSION: OwnerSession("0" * 64, "iPhone", 100.0)}))
    evening.boot()
    return evening.gather()


def ask(evening, errand, ticket):
    evening.send(OwnerAsks(ticket, errand))
    return answer(evening, ticket)


def answer(evening, ticket):
    return evening.engine.owner_snapshot.answers.get(ticket)


def test_it_takes_a_move_and_a_yes_and_then_cannot_be_taken_back(evening):
    assert ask(evening, AskToRestore("key", TABLE), "ask") is None
    assert evening.page.comparison == TABLE and evening.footer[YES] == "Choose"
    assert ask(evening, AskStep(), "before") == Answer(Step.ASKING)
    evening.wait(1)
    evening.press(RIGHT)
    assert evening.footer[YES] == "Restore"
    evening.press(YES)
    assert evening.engine.exit_by == RestoreConfirmed("key")
    assert answer(evening, "ask") == Answer(True) and evening.footer == {}
    assert ask(evening, WithdrawRestore(), "late") == Answer(Step.RESTORING)


@pytest.mark.parametrize(
    "refuse",
    [
        lambda evening: evening.press(YES),
        lambda evening: evening.press(RIGHT, NO),
        lambda evening: evening.send(Escape(evening.now)),
        lambda evening: evening.wait(ANSWER_SECONDS),
        lambda evening: ask(evening, WithdrawRestore(), "withdraw"),
    ],
)
def test_anything_else_leads_back_to_the_lobby(evening, refuse):
    lobby = type(evening.page)
    ask(evening, AskToRestore("key", TABLE), "ask")
    evening.wait(1)
    refuse(evening)
    assert type(evening.page) is lobby and evening.engine.exit_by is None
    assert answer(evening, "ask") == Answer(None)
    assert ask(evening, AskStep(), "after") == Answer(None)


def test_a_second_question_takes_the_place_of_the_first(evening):
    ask(evening, AskToRestore("first", TABLE), "first")
    ask(evening, AskToRestore("second", TABLE), "second")
    evening.wait(1)
    assert answer(evening, "first") == Answer(None)
    evening.choose("Restore")
    assert evening.engine.exit_by == RestoreConfirmed("second")


def test_it_is_not_asked_during_play(evening):
    evening.start()
    assert "A game is being played" in ask(evening, AskToRestore("key", TABLE), "ask").refusal
    assert not isinstance(evening.page, RestorePage)
