"""The process that does one job and exits, which gives all of its memory back."""

import os
import pickle
from contextlib import suppress
from pathlib import Path

from shtuka.errors import UserError
from shtuka.translations import _, use_language
from shtuka.value import Value
from shtuka.worker.process import Channel

_NICENESS = 19
_LINUX_SETTINGS = {
    # If memory runs out, this process is killed rather than the console.
    "oom_score_adj": "1000",
    # A worker has a session of its own, and between sessions `nice` may count for nothing.
    "autogroup": "5",
}
_channel: Channel | None = None


class Progress(Value):
    share: float | None = None
    """From 0 to 1, if it is known."""
    text: str = ""


class Finished(Value):
    value: object = None
    error: UserError | OSError | None = None


def report(share: float | None, text: str = "") -> None:
    """Pass this to a job, which calls it to move the page's bar."""
    if _channel:
        _channel.send(pickle.dumps(Progress(share, text)))


def main() -> None:
    global _channel
    os.nice(_NICENESS)
    for name, value in _LINUX_SETTINGS.items():
        with suppress(OSError):
            Path("/proc/self", name).write_text(value)
    _channel = Channel()
    use_language(_channel.arguments[0])
    try:
        finished = Finished(pickle.loads(_channel.receive())())
    except UserError as error:
        finished = Finished(error=UserError(str(error)))
    except OSError as error:
        finished = Finished(error=OSError(error.errno, error.strerror or str(error)))
    except MemoryError:
        finished = Finished(error=UserError(_("The console has too little free memory for this.")))
    _channel.send(pickle.dumps(finished))
