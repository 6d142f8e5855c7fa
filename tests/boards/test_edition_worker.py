import subprocess
import sys
import time
from contextlib import closing

from shtuka.boards.editions.edition import Edition
from shtuka.boards.editions.jobs import Problem, Purpose
from shtuka.boards.editions.supply import MOST_SPARES
from shtuka.boards.editions.worker import EditionWorker
from support.editions import InlineEditions

EDITION = Edition("farm", 7)


def wait_for(condition):
    give_up_at = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < give_up_at
        time.sleep(0.01)


def test_the_latest_order_is_served_first_and_stale_spares_are_dropped():
    supply = InlineEditions()
    supply.stalled = True
    supply.order(EDITION, Purpose.PLAYED)
    spares = [Edition("space", number) for number in range(1, MOST_SPARES + 3)]
    for edition in (*spares, spares[3]):
        supply.order(edition)
    assert supply.made(spares[3]) is None
    supply.catch_up()
    assert [job.edition.number for job in supply.served] == [4, 8, 7, 6, 5, 3, 7]
    assert supply.served[-1].purpose is Purpose.PLAYED


def test_the_later_of_two_offers_stands(tmp_path):
    supply = InlineEditions(tmp_path)
    supply.stalled = True
    supply.order(Edition("farm", 1), Purpose.OFFER)
    supply.order(EDITION, Purpose.OFFER)
    supply.catch_up()
    assert supply.stock.offered() == [EDITION.key]


def test_a_process_makes_an_edition_and_later_keeps_it(tmp_path, monkeypatch, request):
    monkeypatch.setenv("PYTHONPATH", str(request.config.rootpath / "tests"), prepend=":")
    with closing(EditionWorker(tmp_path, "support.editions")) as worker:
        worker.order(EDITION)
        wait_for(lambda: worker.made(EDITION))
        assert len(worker.made(EDITION).fragments) == 90
        assert (worker.stock.spares(), worker.stock.kept()) == ([EDITION.key], [])
        worker.order(EDITION, Purpose.PLAYED_ON_PAPER)
        assert worker.made(EDITION).fragments
        wait_for(worker.stock.printed)
        assert worker.stock.kept() == [EDITION.key]


def test_a_process_that_dies_is_a_problem_and_not_a_wait(tmp_path):
    with closing(EditionWorker(tmp_path, "shtuka.boards.editions.jobs")) as worker:
        worker.order(EDITION)
        wait_for(lambda: worker.made(EDITION))
        assert worker.made(EDITION).problem is Problem.FAILED


def test_the_console_does_not_import_the_generator():
    code = "import sys, shtuka.runtime.console; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "shtuka.boards.editions.worker" in loaded
    assert "shtuka.boards.generator" not in loaded
