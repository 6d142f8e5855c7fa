"""What the owner's page allows."""

from shtuka.web.limits import Rate

MAX_JSON_BYTES = 256_000
MAX_CODE_BYTES = 200
ENTRIES = Rate(per_second=0.5, at_once=10)
"""Codes tried by one device. The console itself limits the guesses of all together."""
MAX_CALLS = 32
"""Unfinished requests of the owner's."""

STALL_SECONDS = 30.0
"""An upload or a download that moves no byte for this long is dropped."""
DRAIN_SECONDS = 2.0
"""A refused upload is read for this long, since a browser that is cut off shows no answer."""
SPARE_BYTES = 50_000_000
"""An upload must leave this much of the disk, so that games can still be saved."""
SYNC_BYTES = 1_000_000
"""An upload reaches the disk in such steps, so that a game's save never waits behind all of it."""

HOLD_SECONDS = 1.0
"""A slower call is answered with a ticket, by which the page follows it."""
KEEP_SECONDS = 600.0
"""For the page to collect a slow call's answer, or a file."""
MAX_DOWNLOADS = 8
JOB_SECONDS = 900.0
"""For a job that reports no progress."""
ACTIVITY_SECONDS = 2.0
"""The console is told of the owner's activity no more often."""
