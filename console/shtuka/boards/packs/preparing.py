"""Turns whatever picture was given into the one kind that is stored."""

import io
import math
import tempfile
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import ExifTags, Image, ImageCms, ImageOps

from shtuka.boards.packs.decoded import Decoded, decode
from shtuka.boards.packs.framing import Frame
from shtuka.boards.packs.limits import MAX_PICTURE_BYTES, MAX_STORED_SIDE, MIN_CELL_PIXELS
from shtuka.boards.packs.remarks import Remark
from shtuka.boards.packs.source import FileError, read_bytes
from shtuka.boards.source import Grid
from shtuka.translations import _

_QUALITY = 92
_STRIP_ROWS = 32
_LANCZOS_REACH = 3
_ON_ITS_SIDE = (5, 6, 7, 8)
_AFTER_TURNS = (1, 6, 3, 8)
"""Both are Exif orientations."""


def prepare_picture(
    file: Path,
    grid: Grid,
    scratch: Path,
    remark: Callable[[Remark], None],
    frame: Frame | None = None,
) -> tuple[bytes, tuple[int, int]]:
    """An upright sRGB JPEG with a whole number of pixels to the cell, and its size.

    Its comment holds the grid, so that a saved game can show it after its pack has gone.
    Nothing else is carried over, such as where a photo was taken.
    A `frame` is for a picture that is upright already.
    Raises PackError, or OSError if the folder `scratch` cannot be written to.
    """
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = _upright(
                file, grid, frame, scratch, lambda text: remark(Remark(text, str(file)))
            )
        stored, comment = io.BytesIO(), f"{grid.columns} {grid.rows}"
        picture.save(stored, "JPEG", quality=_QUALITY, subsampling=0, comment=comment)
        return stored.getvalue(), picture.size
    except FileError as error:
        raise error.about(file) from error
    except MemoryError as error:
        message = _(
            "There is not enough free memory to open it. "
            "Save it as a JPEG of up to {side} pixels a side, which is all that is stored."
        )
        raise FileError(message.format(side=MAX_STORED_SIDE)).about(file) from error
    # Each decoder has its own errors for a damaged file. Only the disk's have a number.
    except Exception as error:
        if getattr(error, "errno", None):
            raise
        message = _(
            "It is damaged, or is not a picture in JPEG, HEIC, PNG, WebP, BMP, GIF or TIFF."
        )
        raise FileError(message).about(file) from error


def _upright(
    file: Path, grid: Grid, frame: Frame | None, scratch: Path, remark: Callable[[str], None]
) -> Image.Image:
    decoded = decode(read_bytes(file, MAX_PICTURE_BYTES))
    if frame:
        decoded = _framed(decoded, frame)
    cells, orientation = (len(grid.columns), grid.rows), decoded.orientation
    size = _whole_cells(
        decoded.size, (cells[1], cells[0]) if orientation in _ON_ITS_SIDE else cells
    )
    # The strips wait on the disk until the large picture's memory is free.
    with tempfile.TemporaryFile(dir=scratch) as strips:
        strips.writelines(strip.tobytes() for strip in _strips(decoded, size, remark))
        del decoded
        strips.seek(0)
        picture = Image.frombytes("RGB", size, strips.read())
    picture.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(picture, in_place=True)
    return picture


def _framed(whole: Decoded, frame: Frame) -> Decoded:
    left, top, right, bottom = frame.box(whole.size)

    def rows(first: int, last: int) -> Image.Image:
        return whole.rows(top + first, top + last).crop((left, 0, right, last - first))

    return Decoded((right - left, bottom - top), rows, _AFTER_TURNS[frame.turns], whole.profile)


def _strips(
    decoded: Decoded, size: tuple[int, int], remark: Callable[[str], None]
) -> Iterator[Image.Image]:
    """The picture at `size` and in sRGB, from the top down."""
    mode, to_srgb = _colours(decoded, remark)
    scale = decoded.size[1] / size[1]
    for top in range(0, size[1], _STRIP_ROWS):
        bottom = min(top + _STRIP_ROWS, size[1])
        # With the rows around it that the filter reads, so that no seam shows.
        first = max(0, math.floor((top - _LANCZOS_REACH) * scale))
        last = min(decoded.size[1], math.ceil((bottom + _LANCZOS_REACH) * scale))
        box = 0, top * scale - first, decoded.size[0], min(bottom * scale, last) - first
        strip = _on_white(decoded.rows(first, last), mode)
        strip = strip.resize((size[0], bottom - top), Image.Resampling.LANCZOS, box)
        yield to_srgb.apply(strip) if to_srgb else strip


def _colours(
    decoded: Decoded, remark: Callable[[str], None]
) -> tuple[str, ImageCms.ImageCmsTransform | None]:
    """The mode that the picture's profile describes, and the way from there to sRGB."""
    if decoded.profile is None:
        return "RGB", None
    own = decoded.rows(0, 1).mode
    try:
        profile = ImageCms.ImageCmsProfile(io.BytesIO(decoded.profile))
        is_grey = profile.profile.xcolor_space == "GRAY" and Image.getmodebase(own) == "L"
        mode = "L" if is_grey else "CMYK" if own == "CMYK" else "RGB"
        return mode, ImageCms.buildTransform(profile, ImageCms.createProfile("sRGB"), mode, "RGB")
    except (OSError, TypeError, ValueError, ImageCms.PyCMSError):
        remark(_("Its colour profile cannot be used. If the colours look wrong, save it as sRGB."))
        return "RGB", None


def _on_white(picture: Image.Image, mode: str) -> Image.Image:
    if picture.mode.startswith("I"):
        # Converting a scanner's 16-bit grey directly would clip it to white.
        picture = picture.convert("I").point(lambda level: level / 256)
    if not picture.has_transparency_data:
        return picture.convert(mode)
    clear = picture.convert("RGBA")
    paper = Image.new(mode, picture.size, "white")
    paper.paste(clear.convert(mode), mask=clear)
    return paper


def _whole_cells(size: tuple[int, int], cells: tuple[int, int]) -> tuple[int, int]:
    shrink = max(1, max(size) / MAX_STORED_SIDE)
    width, height = round(size[0] / shrink) // cells[0], round(size[1] / shrink) // cells[1]
    if min(width, height) < MIN_CELL_PIXELS:
        message = _(
            "Its cells would be under {limit} pixels a side. Use a larger picture, or fewer cells."
        )
        raise FileError(message.format(limit=MIN_CELL_PIXELS))
    return width * cells[0], height * cells[1]
