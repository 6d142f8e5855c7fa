"""Whether Speed Stucky rewards looking: blind mashers and a careful player against the Expert."""

from collections import Counter
from functools import partial

from bench.tools.figures import report
from bench.tools.speed_players import DEVICES, MASHERS, TOUCH_MASHERS, Race, careful

GAMES = 20
STRONGEST = ("each card, Draw after 3 misses", "each card, Draw after all")


def races(device, pace, player, games=GAMES):
    """Each device has its own deals, since the same presses would play the same games."""
    first = 1000 * (1 + DEVICES.index(device))
    for seed in range(first, first + games):
        race = Race(device, pace, seed)
        yield race, race.run(player)


def score(winners):
    return f"{winners[0]} won, {winners[None]} drawn, {winners[1]} lost"


def masher(pace, name):
    devices = DEVICES[1:] if name in TOUCH_MASHERS else DEVICES[:2]
    player = (MASHERS | TOUCH_MASHERS)[name]
    results = {device: Counter(w for _, w in races(device, pace, player)) for device in devices}
    total = sum(results.values(), Counter())
    each = ", ".join(f"{device} {winners[1]}" for device, winners in results.items())
    report(f"{pace}: {name}", f"{score(total)}: {total[1] / total.total():.0%} ({each})")


def careful_player(name, device, player, games=3 * GAMES):
    played = list(races(device, "brisk", player, games))
    moves = sum(race.moves for race, _ in played)
    seconds = sum(race.seconds for race, _ in played) / moves
    presses = sum(race.presses for race, _ in played) / moves
    winners = Counter(winner for _, winner in played)
    report(
        f"brisk: {name}, {device}",
        f"{seconds:.2f} s and {presses:.2f} presses a move; {score(winners)}",
    )


def run():
    for device in DEVICES:
        careful_player("careful", device, careful)
    careful_player("careful, but 1 try in 20 wrong", "buttons", partial(careful, slips=0.05))
    for name in MASHERS | TOUCH_MASHERS:
        masher("steady", name)
    for pace in ("gentle", "brisk", "fierce"):
        for name in STRONGEST:
            masher(pace, name)
