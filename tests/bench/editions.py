"""Making, storing and listing editions, and the wait that a player meets."""

import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from bench.tools.figures import report, report_times
from play.shtuka.edition_evening import CELLS, WORLDS, EditionEvening, used_up
from shtuka.boards.editions.edition import Edition, Level, edition_of
from shtuka.boards.editions.file_format import decode
from shtuka.boards.editions.folder import EditionFolder, generate
from shtuka.boards.editions.worker import EditionWorker
from shtuka.boards.place import BoardPlace
from shtuka.boards.registry import all_boards
from shtuka.owner.printing import all_printouts
from shtuka.play.shtuka.boards.usage import Usage
from shtuka.play.shtuka.views import BriefingPage
from support.editions import keep
from support.evening import RIGHT, YES

MANY, MANY_PRINTED = 1000, 100
SECONDS_TO_GATHER = 5


def timed(work, *arguments):
    began = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - began, result


def spread(seconds):
    return f"median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s"


def making_and_storing(data):
    folder, times = EditionFolder(data), {"make": [], "store": [], "read": []}
    for number, world in enumerate(WORLDS, 1):
        for level in Level:
            edition = Edition(world, number, level)
            seconds, layout = timed(generate, edition)
            times["make"].append(seconds)
            times["store"].append(timed(folder.keep, edition, layout)[0])
            times["read"].append(timed(decode, edition, folder.content(edition))[0])
    report("making one, of each world at each level (goal: under 2 s)", spread(times["make"]))
    report_times("storing one, with fsync", times["store"])
    report_times("unpacking and checking one", times["read"])
    sizes = [file.stat().st_size for file in (data / "editions").iterdir()]
    report("its file", f"median {statistics.median(sizes) / 1e3:.0f} kB")


def listing(data):
    keys = [Edition(WORLDS[number % 8], number).key for number in range(1, MANY + 1)]
    printed = tuple(keys[:MANY_PRINTED])
    keep(data, edition_of(printed[0]))
    # Only the next board is opened: listing reads names.
    for name in (*(f"{key}.json.gz" for key in keys), *(f"{key}.printed" for key in printed)):
        (data / "editions" / name).touch()
    report_times(f"listing {MANY}", [timed(all_boards(data).boards)[0] for _ in range(9)])
    report_times(
        "listing their PDFs", [timed(all_printouts, data, ["a4"], [])[0] for _ in range(9)]
    )
    usage = Usage(printed, printed, dict.fromkeys(printed, CELLS[:30]))
    evening = EditionEvening(data, BoardPlace.PAPER, usage).gather()
    evening.choose("Boards", "Printed boards")
    presses = [timed(evening.press, RIGHT)[0] for _ in range(50)]
    report_times(f"a press in Printed boards, with {MANY_PRINTED} sheets ticked", presses)


class WithAWorker(EditionEvening):
    def supply(self):
        return EditionWorker(self.data)

    def wait_at_start(self):
        """In real seconds; and the longest that the engine took over one step meanwhile."""
        began, steps = time.perf_counter(), [timed(self.down, YES)[0]]
        self.up(YES)
        while not isinstance(self.page, BriefingPage):
            time.sleep(0.01)
            steps.append(timed(self.wait, 0.01)[0])
        return time.perf_counter() - began, max(steps)


def waiting(data):
    waits = {SECONDS_TO_GATHER: [], 0: []}
    for seed, world in enumerate(WORLDS):
        for pause, found in waits.items():
            usage = used_up(world, *(other for other in WORLDS if other != world))
            evening = WithAWorker(data / f"{seed}-{pause}", usage=usage, seed=seed)
            with closing(evening.editions):
                evening.gather()
                time.sleep(pause)
                found.append(evening.wait_at_start())
    for pause, what in ((SECONDS_TO_GATHER, f"{SECONDS_TO_GATHER} s after"), (0, "as soon as")):
        report(
            f"Start to a fresh board, {what} the lobby opens", spread([w for w, _ in waits[pause]])
        )
    longest = max(step for found in waits.values() for _wait, step in found)
    report("the engine's longest step meanwhile", f"{longest * 1e3:.1f} ms")


def run():
    for part in (making_and_storing, listing, waiting):
        with tempfile.TemporaryDirectory() as folder:
            part(Path(folder))
