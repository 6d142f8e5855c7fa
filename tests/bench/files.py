"""Pictures, spreadsheets and packs at their limits, with the memory that a 512 MB Pi has left."""

import multiprocessing
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bench.tools.figures import report
from shtuka.boards.packs import limits

CAPS = (300, 170)
"""Megabytes: 512 less a console with phones on, and then less the system as well."""
LARGEST, MIDDLING = (8320, 6240), (4000, 3000)
PICTURES = {
    "camera.jpg": (LARGEST, "RGB", {}),
    "square.jpg": ((7200, 7200), "RGB", {}),
    "unhalved.jpg": ((6190, 6190), "RGB", {}),
    "cmyk.jpg": (LARGEST, "CMYK", {}),
    "progressive.jpg": (LARGEST, "RGB", {"progressive": True}),
    "progressive-444.jpg": (LARGEST, "RGB", {"progressive": True, "subsampling": 0}),
    "rgb.png": (LARGEST, "RGB", {"compress_level": 1}),
    "clear.png": (LARGEST, "RGBA", {"compress_level": 1}),
    "deep-grey.png": (LARGEST, "I;16", {"compress_level": 1}),
    "small.png": (MIDDLING, "RGB", {"compress_level": 1}),
    "palette.gif": (LARGEST, "P", {}),
    "palette.bmp": ((7200, 5400), "P", {}),
    "rgb.bmp": (MIDDLING, "RGB", {}),
    "strips.tiff": (LARGEST, "RGB", {"compression": "tiff_lzw"}),
    "one-strip.tiff": (LARGEST, "RGB", {"compression": "tiff_lzw", "strip_size": 2**30}),
    "large.webp": (LARGEST, "RGB", {"method": 0}),
    "small.webp": (MIDDLING, "RGB", {"method": 0}),
    "lossless.webp": (MIDDLING, "RGB", {"method": 0, "lossless": True}),
    "tiled.heic": (LARGEST, "RGB", {"tile_size": 512}),
    "one-tile.heic": ((6800, 5100), "RGB", {}),
    "small.heic": (MIDDLING, "RGB", {"tile_size": 512}),
    "clear.heic": (MIDDLING, "RGBA", {"chroma": 444}),
}
SPREADSHEETS = ("full.csv", "full.xlsx", "full.xls", "full.ods", "stray-cell.xlsx")
LOBBY = """
import pathlib, sys, time
from shtuka.boards.packs.boards import PackBoards
source, times = PackBoards(pathlib.Path(sys.argv[1])), []
for _visit in range(2):
    began = time.perf_counter()
    for board in source.boards()[:1]:
        source.fragments(board.key)
    times.append(time.perf_counter() - began)
print("listed in {:.2f} s, and again in {:.2f} s".format(*times), file=sys.stderr)
"""
PAGE = """
import pathlib, sys
from shtuka.boards.packs.drafts.edits import SetLayout, SetTask
from shtuka.boards.packs.drafts.model import DraftTask, Layout
from shtuka.boards.packs.framing import Frame
from shtuka.boards.packs.storing import OnClash
from shtuka.errors import UserError
from shtuka.owner import drafts, pack_jobs
data = pathlib.Path("page")
if sys.argv[1:]:
    try:
        pack_jobs.worded(lambda: drafts.draft_of_a_photo(data, pathlib.Path(sys.argv[1])))
    except UserError as error:
        sys.exit(str(error))
else:
    draft = next(drafts.DraftFolder(data).read())[1]
    board, layout = draft.boards[0].id, Layout("ABCDEFGH", 8, 6, Frame(left=100, turns=1))
    edits = [SetLayout(1, 1, board, layout), SetTask(2, 1, board, DraftTask("1", "a cat", "A1"))]
    drafts.edit_draft(data, draft.id, "bench", edits)
    drafts.save_draft(data, draft.id, OnClash.REFUSE)
"""
PAINTER = """
import pathlib
from shtuka.boards.drawing.request import PictureRequest
(file, *_others) = pathlib.Path("data/packs").glob("*.jpg")
for size, cell in (((1600, 1000), None), ((600, 600), "A1")):
    assert PictureRequest(file.stem, size, cell, b"data").draw()
"""


def write_files(folder):
    import pillow_heif
    from PIL import Image, ImageCms

    from boards.packs.pack_files import chequered
    from boards.packs.spreadsheets import HEADER, as_csv, as_xlsx, workbook

    pillow_heif.register_heif_opener()
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    on_its_side = Image.Exif()
    on_its_side[0x0112] = 6
    for name, (size, mode, options) in PICTURES.items():
        if name.endswith((".jpg", ".heic")) and mode == "RGB":
            options = {"icc_profile": srgb, "exif": on_its_side.tobytes(), **options}
        if name.endswith(".heic"):
            options["enc_params"] = {"preset": "ultrafast"}
        picture = chequered(12, 8).convert("L" if mode == "I;16" else mode).convert(mode)
        picture.resize(size, Image.Resampling.NEAREST).save(folder / name, **options)
    Image.effect_noise((3600, 3600), 40).save(folder / "grainy.jpg")

    rows = [(n % limits.MAX_BOARDS + 1, "A1", f"{n:4} " + "слово " * 32) for n in range(5000)]
    (folder / "one.csv").write_text(as_csv([HEADER, rows[0]]), encoding="utf-8")
    (folder / "full.csv").write_text(as_csv([HEADER, *rows]), encoding="utf-8")
    for kind in ("xlsx", "xls", "ods"):
        (folder / f"full.{kind}").write_bytes(workbook(kind, a=[HEADER, *rows]))
    far = [HEADER, *[()] * 1_000_000, [None] * 60 + ["stray"]]
    (folder / "stray-cell.xlsx").write_bytes(as_xlsx(a=far))


def capped(folder, cap, *arguments):
    """Runs Python with at most `cap` MB of data, and says how that went.

    The peak is that of the largest process, where a command starts another.
    """
    limit, began = cap * limits.MEGABYTE, time.perf_counter()
    with subprocess.Popen(
        [sys.executable, *map(str, arguments)],
        cwd=folder,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (limit, limit)),
    ) as process:
        said = process.stderr.read().strip()
        _pid, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - began
    if status:
        assert "not enough" in said, said
        return f"refused for memory in {seconds:.1f} s"
    peak = usage.ru_maxrss * 1024 / limits.MEGABYTE
    return ", ".join(filter(None, (f"{peak:.0f} MB", said or f"{seconds:.1f} s")))


def pack(folder, cap, *arguments):
    return capped(folder, cap, "-m", "shtuka", "pack", *arguments, "--data", "data")


def run():
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        # A process inherits its parent's peak memory, so this one must stay small.
        writer = multiprocessing.get_context("fork").Process(target=write_files, args=(folder,))
        writer.start()
        writer.join()
        assert writer.exitcode == 0
        add = ("add", "--name", "Full", "--replace")
        report("peak RSS and time, under a cap of", " | ".join(f"{cap} MB" for cap in CAPS))
        for name, ((width, height), _mode, _options) in PICTURES.items():
            options = ("one.csv", "--picture", name, "--grid", "12x8")
            outcomes = [pack(folder, cap, *add, *options) for cap in CAPS]
            report(f"{name}, {width * height / 1e6:.0f} megapixels", " | ".join(outcomes))
        shutil.rmtree(folder / "data")
        for name in SPREADSHEETS:
            report(name, " | ".join(pack(folder, cap, *add, name) for cap in CAPS))

        for name in ("camera.jpg", "square.jpg", "tiled.heic", "grainy.jpg"):
            outcomes = [capped(folder, cap, "-c", PAGE, name) for cap in CAPS]
            report(f"a draft of {name}, as the page's worker makes it", " | ".join(outcomes))
            report("  cropping, turning and saving it", capped(folder, min(CAPS), "-c", PAGE))

        cap = min(CAPS)
        pictures = [f"--picture={board + 1}=grainy.jpg" for board in range(limits.MAX_BOARDS)]
        outcome = pack(folder, cap, *add, "full.csv", "--grid", "12x8", *pictures)
        report(f"a pack with 50 pictures, under {cap} MB", outcome)
        report("  drawing one of them, and a close-up", capped(folder, cap, "-c", PAINTER))
        printing = ("boards", "--pack", "Full", "--data", "data", "--out", "paper")
        report("  printing them all", capped(folder, cap, "-m", "shtuka", *printing))
        report("what the console reads of no packs", capped(folder, cap, "-c", LOBBY, "none"))
        pack(folder, cap, "remove", "Full")
        pack(folder, cap, *add, "full.csv")
        (first,) = folder.glob("data/packs/*.json")
        for number in range(1, limits.MAX_PACKS):
            copy = first.read_bytes().replace(b'"Full"', b'"%d"' % number)
            first.with_stem(str(number)).write_bytes(copy)
        report("  and of 40 full packs", capped(folder, cap, "-c", LOBBY, "data"))
        report("`pack list` with 40 full packs", pack(folder, cap, "list"))
