"""A sound that is ready for the open card."""

import io
import wave
from array import array

import pygame

from shtuka.sound.synth import RATE


class Clip:
    """Kept at the card's rate, as resampling is slow, but as one channel, as copying is quick."""

    def __init__(self, samples: "array[int]") -> None:
        converted = pygame.mixer.Sound(_as_wav(samples))
        card = pygame.mixer.get_init()
        assert card is not None
        _rate, _format, self._channels = card
        self._samples = array("h", converted.get_raw())[:: self._channels]

    def play(self, gain: float) -> None:
        frames = self._samples * self._channels
        for channel in range(self._channels):
            frames[channel :: self._channels] = self._samples
        sound = pygame.mixer.Sound(buffer=frames)
        sound.set_volume(gain)
        pygame.mixer.find_channel(True).play(sound)


def _as_wav(samples: "array[int]") -> io.BytesIO:
    """SDL converts a file to whatever the card chose, and takes a buffer as it is."""
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((1, samples.itemsize, RATE, len(samples), "NONE", ""))
        wav.writeframes(samples.tobytes())
    file.seek(0)
    return file
