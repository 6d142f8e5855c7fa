"""What the runtime tells the owner's page."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from shtuka.boards.printing.paper import Handout
from shtuka.engine.saving.records import Document
from shtuka.value import Value


class OwnerSetup(Value):
    """It can be pickled. The functions tell of the games, which this package does not know."""

    data: Path
    worker: str
    """A module that calls `worker.main`."""
    titles: Callable[[], Mapping[str, str]]
    handouts: Callable[[], Sequence[Handout]]
    documents: Callable[[], Sequence[Document[Any]]]
