"""A million random inputs through the real engine and screen. It stops at the first fault.

`SHARE=0.1` runs the first tenth. It fails unless it reaches all that it sets out for.
"""

import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from bench.tools.figures import report
from bench.tools.long_runs import report_cost, share_of
from runtime.monkey import VISIT, Monkey
from runtime.monkey_openings import OPENINGS
from shtuka.engine.views import HelpPage
from shtuka.runtime.games import all_painters

INPUTS = 1_000_000
ROUNDS = 3
"""Of all the openings, on one data folder."""


def play(seed):
    with tempfile.TemporaryDirectory() as data:
        monkey = Monkey(seed, data=Path(data))
        try:
            for opening in monkey.rng.sample([*OPENINGS] * ROUNDS, len(OPENINGS) * ROUNDS):
                monkey.visit(opening)
        except Exception as error:
            error.add_note(f"To repeat it: bench.monkey.play({seed})")
            raise
    return monkey.pages, monkey.reached


def run():
    pages, reached = Counter(), Counter()
    seeds = range(100, 100 + share_of(INPUTS / (len(OPENINGS) * ROUNDS * VISIT)))
    with ProcessPoolExecutor() as pool:
        for its_pages, it_reached in pool.map(play, seeds):
            pages += its_pages
            reached += it_reached
    report("random inputs without a fault", f"{pages.total():,}")
    kinds = {page.__name__ for page in (*all_painters().pages, HelpPage)}
    missed = " ".join(sorted(kinds - set(pages)))
    report("kinds of page reached", f"{len(pages)} of {len(kinds)} {missed}")
    for goal, count in sorted(reached.items()):
        report(goal, f"{count:,}")
    report_cost()
    assert not {goal for goals in OPENINGS.values() for goal in goals} - set(reached + pages)
