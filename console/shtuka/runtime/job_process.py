"""The entry point of the process that does one heavy job for the owner's page."""

from pathlib import Path

from shtuka.web.owner import worker
from shtuka.web.owner.setup import OwnerSetup


def owner_setup(data: Path) -> OwnerSetup:
    # Imported here, because most jobs need no game.
    from shtuka.runtime.games import all_documents, all_handouts, titles

    return OwnerSetup(data, __name__, titles, all_handouts, all_documents)


if __name__ == "__main__":
    worker.main()
