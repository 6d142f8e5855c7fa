"""Phones as buzzers: the page's own clock in Chromium and the real arbiter, on simulated Wi-Fi."""

from collections import Counter
from random import Random

from bench.tools.figures import percentile, report
from bench.tools.simulated_phones import FIXED_ASYMMETRY, JITTER, SKEWED, STEADY, touches
from shtuka.engine.race.buzzers import PHONES
from shtuka.table import Arbiter, Won
from web.browser import chromium

RACES = 10_000
GAP = 0.15
MODELS = (
    ("each message 5 to 300 ms, connected for a minute", JITTER, 60),
    ("the same, connected for 8 s", JITTER, 8),
    ("the same, connected for 2 s", JITTER, 2),
    ("by the one fastest trip alone, connected for a minute", JITTER, 60, True),
    ("by the one fastest trip alone, connected for 8 s", JITTER, 8, True),
    ("each phone a fixed 5 to 300 ms, alike both ways", STEADY, 60),
    ("5 to 300 ms, plus a fixed 0 to 100 ms each way", SKEWED, 60),
    ("each phone a fixed 5 to 300 ms, different each way", FIXED_ASYMMETRY, 60),
)


def race(rng, earlier, later):
    """Each is a phone's clock error and its touch's delay. The earlier one has seat 1."""
    arbiter, rulings = Arbiter(rng), []
    arbiter.open(0, (1, 2), remote=PHONES)
    reports = [
        (at + delay, at + error, seat)
        for seat, at, (error, delay) in ((1, 1, earlier), (2, 1 + GAP, later))
    ]
    for arrived_at, stamp, seat in sorted(reports):
        rulings += arbiter.advance(arrived_at)
        arbiter.touch(PHONES, seat, stamp, arrived_at)
    return next(ruling for ruling in rulings + arbiter.advance(3) if isinstance(ruling, Won))


def outcomes(phones):
    rng, counts = Random(0), Counter()
    for earlier, later in zip(phones[::2], phones[1::2], strict=True):
        won = race(rng, earlier, later)
        counts["races"] += 1
        counts["won"] += won.seat == 1
        counts["tied"] += bool(won.tied_with)
        counts["arrived first"] += earlier[1] < GAP + later[1]
    return {name: count / counts["races"] for name, count in counts.items()}


def run():
    print(
        f"  How often the earlier of two touches {GAP * 1e3:.0f} ms apart wins, in {RACES:,} races"
    )
    with chromium() as browser:
        page = browser.new_page()
        for name, network, seconds, *options in MODELS:
            phones = touches(page, network, seconds, 2 * RACES, *options)
            shares, error = outcomes(phones), percentile([abs(e) for e, _delay in phones], 0.99)
            report(
                name,
                f"{shares['won']:.2%} ({shares['tied']:.2%} went to a lot); "
                f"first to arrive {shares['arrived first']:.2%}; "
                f"clock error {error * 1e3:.0f} ms at the 99th percentile",
            )
