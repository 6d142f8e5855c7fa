"""Where uploads and downloads wait: in the data folder, since /tmp may be memory."""

import shutil
import tempfile
from pathlib import Path

SCRATCH = "scratch"


def new_scratch(data: Path) -> Path:
    """An empty folder. Raises OSError."""
    (data / SCRATCH).mkdir(parents=True, exist_ok=True)
    return Path(tempfile.mkdtemp(dir=data / SCRATCH))


def clear_scratch(data: Path) -> None:
    """Also what a crash or a power cut has left."""
    shutil.rmtree(data / SCRATCH, ignore_errors=True)
