"""Processor and memory of the console with its sound and painter processes, at 800×480."""

import time
from pathlib import Path

from bench.figures import report
from bench.watched import console

SECONDS = 10


def family(pid):
    children = (task.read_text() for task in Path(f"/proc/{pid}/task").glob("*/children"))
    return [pid, *(kin for child in " ".join(children).split() for kin in family(child))]


def processor_seconds(pid):
    tasks = (task for kin in family(pid) for task in Path(f"/proc/{kin}/task").glob("*/schedstat"))
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


def megabytes(pid, field):
    lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


def memory(pid):
    return sum(megabytes(kin, "Pss:") for kin in family(pid))


def measure(what, pid):
    time.sleep(5)
    before = processor_seconds(pid)
    time.sleep(SECONDS)
    share = (processor_seconds(pid) - before) / SECONDS
    report(what, f"{share:.1%} of a core, {memory(pid):.0f} MB (PSS)")


def run():
    # With this seed the first card is read and started, with no other step before its race.
    with console("--seed", "1") as process:
        process.stdout.readline()
        measure("home screen", process.pid)
        for key in ["return", "1", "2", "3", "4", *["return"] * 5]:
            print(key, file=process.stdin)
            time.sleep(2)
        measure("an open race, with the board on the screen", process.pid)
