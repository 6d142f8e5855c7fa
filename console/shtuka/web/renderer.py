"""The process that makes JPEGs and PDFs for the phones. An empty answer means no such file."""

import os
from collections.abc import Callable
from pathlib import Path

import msgspec

from shtuka.boards.drawing.request import PictureRequest
from shtuka.boards.editions.folder import EditionFolder
from shtuka.owner.printing import Printout
from shtuka.translations import use_language
from shtuka.worker.requests import serve

_QUALITY = 85


class PictureJob(msgspec.Struct, frozen=True, tag=True):
    """Answered with a JPEG."""

    request: PictureRequest


class PrintJob(msgspec.Struct, frozen=True, tag=True):
    """Answered with a PDF; or, with no `name`, with a JSON list of `Listed`."""

    data: bytes
    """The data folder, as bytes because a path need not be valid text."""
    language: str
    name: str | None = None


class Listed(msgspec.Struct):
    name: str
    title: str
    subject: str
    """The title without the paper."""
    paper: str
    saved_as: str
    board: bool
    fresh: bool = False
    """It is the edition that the console is offering."""


Job = PictureJob | PrintJob


def _listed(file: Printout, offered: list[str]) -> Listed:
    is_board, fresh = file.board is not None, file.board is not None and file.board.key in offered
    return Listed(
        file.name, file.title, file.subject, file.paper, file.readable_name, is_board, fresh
    )


def _jpeg(request: PictureRequest) -> bytes:
    from shtuka.boards.drawing.jpeg import as_jpeg

    picture = request.draw()
    return b"" if picture is None else as_jpeg(picture, _QUALITY)


def main(printouts: Callable[[Path], list[Printout]]) -> None:
    """`printouts` lists the PDFs on offer, given the data folder."""

    def answer(request: bytes) -> bytes:
        job: Job = msgspec.json.decode(request, type=Job)
        if isinstance(job, PictureJob):
            return _jpeg(job.request)
        use_language(job.language)
        data = Path(os.fsdecode(job.data))
        files = printouts(data)
        if job.name is None:
            offered = EditionFolder(data).offered()
            return msgspec.json.encode([_listed(file, offered) for file in files])
        return next((file.make() for file in files if file.name == job.name), None) or b""

    serve(answer)
