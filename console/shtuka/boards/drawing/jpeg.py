"""Encodes a drawn board for a phone or a PDF."""

import io

import pygame
from PIL import Image


def as_jpeg(picture: pygame.Surface, quality: int) -> bytes:
    """`picture` has four bytes a pixel, with red first. They are read in place."""
    pixels = picture.get_buffer()
    image = Image.frombuffer("RGBX", picture.size, pixels, "raw", "RGBX", picture.get_pitch(), 1)
    jpeg = io.BytesIO()
    # Full colour resolution keeps the outlines clean when they are enlarged. `optimize` would
    # take 23 MB of memory to make a board 3% smaller.
    image.save(jpeg, "JPEG", quality=quality, subsampling=0)
    return jpeg.getvalue()
