"""Saved games that cannot be true, that crash the console, or that another console has outdated."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from hardware.timer.links import eventually
from runtime import damaged_saves
from runtime.consoles import ConsoleOnPins
from shtuka.engine.menus.resuming import TRIAL_SECONDS
from shtuka.engine.views import HomePage, QuestionPage
from shtuka.play.shtuka.session import SESSION
from shtuka.runtime.crash_log import CrashFile
from shtuka.runtime.games import all_documents
from shtuka.store.health import check_data
from support.evening import LEFT, NO, YES, racing

FIXTURES = Path(__file__).parent / "fixtures"
HARD_CRASH = """
import os, pathlib, resource, sys
from shtuka.runtime.crash_log import CrashFile
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
with CrashFile(pathlib.Path(sys.argv[1])) as log:
    log.suspect("shtuka")
    os.kill(os.getpid(), int(sys.argv[2]))
"""


def sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / "shtuka.db", isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


@pytest.fixture
def waiting(tmp_path):
    shutil.copy(FIXTURES / "shtuka-game-1.db", tmp_path / "shtuka.db")
    return tmp_path


@pytest.mark.parametrize(
    ("fixture", "name", "path", "value"),
    [
        ("shtuka-game-1.db", "shtuka.game", "$.roster.players[0].animal", 16),
        ("shtuka-game-1.db", "shtuka.game", "$.roster.players[1].seat", 99),
        ("shtuka-game-1.db", "shtuka.game", "$.roster.latecomers", 16),
        ("shtuka-game-1.db", "shtuka.game", "$.history[0].position.card", 90),
        ("shtuka-game-1.db", "shtuka.game", "$.history[5].position.turn", 99),
        ("stucky-games-1.db", "speed.game", "$.options.bot", "wizard"),
        ("stucky-games-1.db", "stucky.game", "$.game.deck[0].suit", 7),
    ],
)
def test_an_impossible_save_fails_the_doctor_and_is_set_aside(tmp_path, fixture, name, path, value):
    shutil.copy(FIXTURES / fixture, tmp_path / "shtuka.db")
    assert check_data(tmp_path, all_documents()) is None
    change = "UPDATE documents SET json = json_set(json, ?, ?) WHERE name = ? RETURNING json"
    ((damaged,),) = sql(tmp_path, change, path, value, name)
    assert name in check_data(tmp_path, all_documents())
    with ConsoleOnPins(tmp_path) as console:
        console.tap(NO)
        assert isinstance(console.page, HomePage)
        assert "set aside" in console.notices
    assert sql(tmp_path, "SELECT name, json FROM kept_documents") == [(name, damaged)]
    assert check_data(tmp_path, all_documents()) is None


@pytest.mark.slow
@pytest.mark.parametrize(
    "path",
    [("game", "position", "contenders"), ("history",), ("history", 0, "position", "turn")],
)
def test_fields_that_must_agree_with_others_never_crash_the_console(path):
    chosen = [change for change in damaged_saves.changes() if change[2] == path]
    assert set(damaged_saves.fuzz(chosen)) == {"refused", "played"}


@pytest.mark.slow
def test_no_changed_field_crashes_the_console():
    tally = damaged_saves.fuzz(Random(1).sample(damaged_saves.changes(), 80))
    assert min(tally["refused"], tally["played"]) > 10


@pytest.mark.parametrize("holder_is_known", [True, False])
def test_a_grab_that_names_nobody_can_still_be_judged(holder_is_known):
    evening = racing()
    evening.press(evening.guessers[0])
    saved = json.loads(evening.disk.documents[SESSION])
    position = saved["game"]["position"]
    holder, saved["timing"]["grab"]["players"] = position["holder"], []
    position["holder"] = holder if holder_is_known else None
    evening.disk.documents[SESSION] = json.dumps(saved).encode()
    evening.boot()
    evening.press(YES, YES, YES)
    if not holder_is_known:
        assert evening.page.title == "Who found it?"
        evening.press(YES)
    assert evening.disk.load(SESSION).game.scores[holder] == 2


def crash_on_resuming(folder):
    with pytest.raises(ZeroDivisionError), CrashFile(folder) as log:  # noqa: SIM117
        with ConsoleOnPins(folder, log) as console:
            console.tap(YES)
            raise ZeroDivisionError


def is_offered(folder):
    with CrashFile(folder) as log, ConsoleOnPins(folder, log) as console:
        console.rig.advance(0.1)
        offered = isinstance(console.page, QuestionPage)
        assert ("crashed the console twice" in console.notices) != offered
        return offered


def test_a_game_that_crashes_the_console_twice_is_set_aside(waiting):
    crash_on_resuming(waiting)
    assert is_offered(waiting)
    crash_on_resuming(waiting)
    assert not is_offered(waiting)
    assert sql(waiting, "SELECT name FROM kept_documents") == [("shtuka.game",)]
    with CrashFile(waiting) as log:
        assert log.crashes("shtuka") == 0


def test_errors_that_the_engine_survives_count_too(waiting):
    with CrashFile(waiting) as log, ConsoleOnPins(waiting, log) as console:
        for page in (QuestionPage, HomePage):
            console.tap(YES)
            console.engine.recover(KeyError(), console.rig.now())
            console.rig.advance(0.1)
            assert isinstance(console.page, page)


@pytest.mark.parametrize(("signal", "counts"), [(6, True), (11, True), (9, False)])
def test_an_abort_or_a_segmentation_fault_counts_and_a_power_cut_does_not(waiting, signal, counts):
    for _life in range(2):
        run = subprocess.run([sys.executable, "-c", HARD_CRASH, waiting, str(signal)])
        assert run.returncode == -signal
    assert is_offered(waiting) != counts


@pytest.mark.parametrize(("key", "seconds"), [(NO, 0), (YES, TRIAL_SECONDS)])
def test_a_crash_elsewhere_or_much_later_is_not_the_games_fault(waiting, key, seconds):
    crash_on_resuming(waiting)
    with pytest.raises(ZeroDivisionError), CrashFile(waiting) as log:  # noqa: SIM117
        with ConsoleOnPins(waiting, log) as console:
            console.tap(key)
            console.rig.advance(seconds)
            console.tap(LEFT)
            raise ZeroDivisionError
    assert is_offered(waiting)


@pytest.mark.parametrize("first_plays_on", [True, False])
def test_a_second_console_takes_up_the_newer_game_when_the_first_closes(waiting, first_plays_on):
    first = ConsoleOnPins(waiting)
    with ConsoleOnPins(waiting, patient=False) as second:
        with first:
            second.tap(YES, YES, LEFT, LEFT)
            assert second.page.turn.mistakes == 0
            assert second.notices.count("Another console") > second.notices.count("the disk")
            if first_plays_on:
                first.tap(YES, YES, NO)
        eventually(lambda: second.rig.advance(0.1) or "Another console" not in second.notices)
        assert isinstance(second.page, QuestionPage) == first_plays_on
    with ConsoleOnPins(waiting) as later:
        later.tap(YES, YES)
        assert later.page.turn.mistakes == (2 if first_plays_on else 0)
