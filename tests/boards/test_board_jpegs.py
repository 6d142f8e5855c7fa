"""A JPEG is encoded straight from a surface's memory, so all sources must use one byte order."""

import io

import pygame
import pytest
from PIL import Image, ImageChops, ImageStat

from boards.packs.pack_files import add_pack, chequered
from shtuka.boards.drawing.jpeg import as_jpeg
from shtuka.boards.registry import all_boards


@pytest.mark.parametrize(("size", "cell"), [((301, 201), None), ((99, 99), "B2")])
def test_a_jpeg_has_the_colours_and_the_shape_of_its_board(tmp_path, size, cell):
    add_pack(tmp_path, "Ours", ["1,A1,a cat"], "--grid", "4x4", picture=chequered(4, 4))
    (photo,) = tmp_path.glob("data/packs/*.jpg")
    for key in ("seaside", photo.stem):
        picture = all_boards(tmp_path / "data").draw(key, size, cell)
        drawn = Image.frombytes("RGB", size, pygame.image.tobytes(picture, "RGB"))
        decoded = Image.open(io.BytesIO(as_jpeg(picture, 95)))
        assert max(ImageStat.Stat(ImageChops.difference(drawn, decoded)).mean) < 4
