"""Runs the page's `Alignment` in a browser, for phones whose delays are simulated."""

import json
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from shtuka import web

SOURCE = (Path(web.__file__).parent / "pages/scripts/alignment.js").read_text()
MODULE = f"data:text/javascript,{quote(SOURCE)}"


class Network(NamedTuple):
    """A message takes its phone's own delay that way, plus jitter. Each is uniform, in seconds."""

    own: tuple[float, float]
    jitter: tuple[float, float]
    symmetric: bool


JITTER = Network((0, 0), (0.005, 0.3), symmetric=True)
STEADY = Network((0.005, 0.3), (0, 0), symmetric=True)
SKEWED = Network((0, 0.1), (0.005, 0.3), symmetric=False)
FIXED_ASYMMETRY = Network((0.005, 0.3), (0, 0), symmetric=False)

# Each phone's clock starts anywhere, drifts by up to 50 ppm, and counts whole milliseconds.
_SIMULATE = """async ([module, [own, jitter, symmetric], seconds, count, oneTrip]) => {
  const { Alignment } = await import(module);
  let seed = 20240229;
  const within = ([low, high]) => {
    seed = (seed * 48271) % 2147483647;
    return low + ((high - low) * seed) / 2147483647;
  };
  const phone = () => {
    const [start, rate] = [within([-1e4, 1e4]), 1 + within([-50e-6, 50e-6])];
    const reading = (time) => Math.floor((start + time * rate) * 1000) / 1000;
    const [alignment, up] = [new Alignment(), within(own)];
    const down = symmetric ? up : within(own);
    let fastest = [0, 0, Infinity];
    for (let sent = 0; ; ) {
      const answered = sent + up + within(jitter);
      const heard = answered + down + within(jitter);
      if (heard > seconds) break;
      const trip = [reading(sent), answered, reading(heard)];
      alignment.addTrip(...trip);
      if (trip[2] - trip[0] < fastest[2] - fastest[0]) fastest = trip;
      sent = heard + alignment.gap;
    }
    const used = oneTrip ? new Alignment() : alignment;
    if (oneTrip) used.addTrip(...fastest);
    return [reading(seconds) + used.offset - seconds, up + within(jitter)];
  };
  return JSON.stringify(Array.from({ length: count }, phone));
}"""


def touches(page, network, seconds, count, one_trip=False):
    """For a touch this long after each phone has connected: its stamp's error, and its delay.

    `one_trip` is for comparison: only the fastest round trip counts.
    """
    return json.loads(page.evaluate(_SIMULATE, [MODULE, list(network), seconds, count, one_trip]))
