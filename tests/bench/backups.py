"""Time and peak memory of `shtuka backup` and `shtuka restore`, for a small and a large console."""

import io
import multiprocessing
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from bench.tools.figures import report

CASES = {
    "small": {"games": 100, "packs": 2, "boards": 1, "tasks": 90, "editions": 10},
    "large": {"games": 100_000, "packs": 40, "boards": 25, "tasks": 200, "editions": 500},
}
"""The large one has the most packs, each with the most tasks, and pictures of the largest size."""


def fill(data, games, packs, boards, tasks, editions):
    from PIL import Image

    from shtuka.boards.editions.edition import Edition
    from shtuka.boards.packs.folder import PackFolder
    from shtuka.boards.packs.model import Pack, PackBoard, PackPicture, PackTask, digest
    from shtuka.store.copying import create_database
    from shtuka.store.database import Database
    from shtuka.store.rows import PastGame
    from store.stores import result
    from support.editions import keep

    folder = PackFolder(data)
    folder.path.mkdir(parents=True)
    create_database(data / "shtuka.db")
    played = (PastGame(result(f"{number:032}"), 1.7e9 + number) for number in range(games))
    Database(data / "shtuka.db").add_games(played)
    noise = Image.frombytes("RGB", (360, 270), Random(1).randbytes(360 * 270 * 3))
    noise.resize((3600, 2700)).save(jpeg := io.BytesIO(), "JPEG", quality=80, comment="ABCD 4")
    (photo := data.parent / "photo.jpg").write_bytes(jpeg.getvalue())
    picture = PackPicture(3600, 2700, photo.stat().st_size)
    words = tuple(PackTask("A1", f"{number} " + "я" * 190) for number in range(tasks))
    for pack in map(str, range(packs)):
        keys = [f"pack-{digest(pack, str(board))}" for board in range(boards)]
        for key in keys:
            os.link(photo, folder.picture_path(key))
        made = tuple(PackBoard(key, key, "ABCD", 4, words, picture) for key in keys)
        folder.save(Pack(1, pack, made), over=None)
    for number in range(1, editions + 1):
        keep(data, Edition("farm", number), printed=True)


def measure(what, *arguments, status=0):
    began = time.perf_counter()
    command = [sys.executable, "-m", "shtuka", *map(str, arguments)]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    said = process.stdout.read()
    _pid, ended, usage = os.wait4(process.pid, 0)
    assert os.waitstatus_to_exitcode(ended) == status and "left out" not in said, said
    report(what, f"{time.perf_counter() - began:.1f} s, peak {usage.ru_maxrss / 1024:.0f} MB")


def run():
    for name, case in CASES.items():
        with tempfile.TemporaryDirectory() as scratch:
            data, file = Path(scratch, "data"), Path(scratch, "file")
            # Elsewhere, since a child's peak starts at its parent's size.
            filling = multiprocessing.get_context("fork").Process(None, fill, None, [data], case)
            filling.start()
            filling.join()
            pictures = case["packs"] * case["boards"]
            holds = f"{case['games']:,} games, {pictures:,} pictures, {case['editions']} editions"
            measure(f"{name}: backup of {holds}", "backup", "--data", data, "--out", file)
            report(f"{name}: the file", f"{file.stat().st_size / 1e6:,.0f} MB")
            measure(f"{name}: restore over that data", "restore", file, "--data", data)
            shutil.rmtree(data)
            os.truncate(file, file.stat().st_size - 1)
            refusal = "restore", file, "--data", data
            measure(f"{name}: refusal of the file, cut short", *refusal, status=2)
