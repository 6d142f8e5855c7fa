"""The process that does one job and exits, which gives all of its memory back."""

import pickle
from contextlib import suppress
from pathlib import Path

from shtuka.errors import UserError
from shtuka.translations import _, use_language
from shtuka.value import Value
from shtuka.worker.priority import lower_priority
from shtuka.worker.process import Channel

_NICENESS = 19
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
    lower_priority(_NICENESS)
    # If memory runs out, this process is killed rather than the console.
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")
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
