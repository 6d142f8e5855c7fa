"""An owner who uploads one photo until its input ends, and watches the console's memory.

With no address, it makes the photo instead.
"""

import asyncio
import io
import json
import os
import re
import select
import sys
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from shtuka.boards.packs.limits import MAX_PICTURE_BYTES
from web.owner.clients import Client

SIZE = (8320, 6240)
PIECE, BYTES_A_SECOND = 250_000, 12_000_000
"""Good Wi-Fi. Over loopback an upload would be over between two presses."""
SAMPLE_SECONDS = 0.05
PAUSE_SECONDS = 3


def make_photo(file):
    """Grain, at the highest quality that is within the limit."""
    from PIL import Image

    picture = Image.merge("RGB", [Image.effect_noise(SIZE, 24) for _colour in "RGB"])
    for quality in range(96, 0, -1):
        picture.save(content := io.BytesIO(), "JPEG", quality=quality)
        if content.tell() <= MAX_PICTURE_BYTES:
            break
    file.write_bytes(content.getvalue().ljust(MAX_PICTURE_BYTES, b"\0"))


def workers(pid):
    """All below this process, each by the name of its module."""
    for file in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            for child in file.read_text().split():
                command = Path(f"/proc/{child}/cmdline").read_text()
                if module := re.search(r"\0-m\0(shtuka\.[\w.]+)", command):
                    yield module[1], child
                    yield from workers(child)


def megabytes(pid, file, name):
    with suppress(OSError, IndexError):
        return (
            int(re.findall(rf"{name}:\s*(\d+)", Path(f"/proc/{pid}/{file}").read_text())[0]) / 977
        )
    return 0


class Watcher:
    def __init__(self):
        self.peak, self.largest, self._console = {}, 0, 0

    def sample(self, console_too=False):
        """Reading a process's memory holds it up, so the console's is read only between photos."""
        if console_too:
            self._console = megabytes(os.getppid(), "smaps_rollup", "Pss")
        memory = {"the console": self._console}
        for name, pid in workers(os.getppid()):
            memory[name] = memory.get(name, 0) + megabytes(pid, "smaps_rollup", "Pss")
            self.largest = max(self.largest, megabytes(pid, "status", "VmHWM"))
        self.peak = max(self.peak, memory, key=lambda each: sum(each.values()))
        return memory

    async def watch(self):
        while True:
            self.sample()
            await asyncio.sleep(SAMPLE_SECONDS)


async def upload(photo, link):
    address, _mark, key = link.partition("/owner/#key=")
    client, watcher, heard = Client(address), Watcher(), defaultdict(list)
    assert (await client.post("enter", {"code": key})).status == 200
    before, watching = watcher.sample(console_too=True), asyncio.create_task(watcher.watch())

    async def pieces():
        began = time.monotonic()
        with photo.open("rb") as file:
            while piece := file.read(PIECE):
                yield piece
                await asyncio.sleep(began + file.tell() / BYTES_A_SECOND - time.monotonic())
        heard["sending"].append((began, time.monotonic()))

    length = {"Content-Length": str(photo.stat().st_size)}
    while not select.select([sys.stdin], [], [], 0)[0]:
        answer = await client.call("photo/new-picture", data=pieces(), headers=length)
        assert answer.status == 200, answer.said
        heard["decoding"].append((heard["sending"][-1][1], time.monotonic()))
        await client.call("photo/remove", {"draft": answer.said["value"][0]["id"]})
        # Presses in these pauses show what the same machine does with no upload.
        paused_at = time.monotonic()
        await asyncio.sleep(PAUSE_SECONDS)
        heard["pauses"].append((paused_at, time.monotonic()))
        watcher.sample(console_too=True)
        await asyncio.sleep(SAMPLE_SECONDS)
    watching.cancel()
    await client.session.close()
    memory = {
        "before": before,
        "at the peak": watcher.peak,
        "afterwards": watcher.sample(console_too=True),
    }
    print(json.dumps(heard | {"memory": memory, "largest": watcher.largest}))


if __name__ == "__main__":
    # A real browser takes none of the console's processor.
    os.nice(19)
    if sys.argv[2:]:
        asyncio.run(upload(Path(sys.argv[1]), sys.argv[2]))
    else:
        make_photo(Path(sys.argv[1]))
