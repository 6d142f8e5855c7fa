"""What a section of the owner's page is made of, and what its routes are given."""

import shutil
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

import msgspec

from shtuka.engine.owner.errands import Errand
from shtuka.value import Value
from shtuka.web.owner.jobs import Jobs
from shtuka.web.owner.link import ConsoleLink
from shtuka.web.owner.scratch import new_scratch
from shtuka.web.owner.setup import OwnerSetup
from shtuka.web.owner.worker import Progress

P = ParamSpec("P")
T = TypeVar("T")

Words = Mapping[str, str | Callable[[int], str]]
"""A function gives the form that goes with a count, as `ngettext` does."""


class BadRequestError(Exception):
    """The page has sent something that it never should."""


class Call:
    """One request of the owner's. It runs on even if the connection is lost."""

    def __init__(
        self, setup: OwnerSetup, link: ConsoleLink, jobs: Jobs, query: Mapping[str, str]
    ) -> None:
        self.setup = setup
        self.data = setup.data
        self.json = b""
        self.progress = Progress()
        """What the page shows while it waits."""
        self._link = link
        self._jobs = jobs
        self._query = query
        self._folder: Path | None = None

    @property
    def in_play(self) -> bool:
        return self._link.snapshot.in_play

    @property
    def folder(self) -> Path:
        """On the data folder's disk. It goes when the call ends, or with its `Download`."""
        self._folder = self._folder or new_scratch(self.data)
        return self._folder

    @property
    def upload(self) -> Path:
        """The file that an `Upload` route has received. Rename it to keep it."""
        return self.folder / "upload"

    def query(self, shape: type[T]) -> T:
        try:
            return msgspec.convert(self._query, shape, strict=False)
        except msgspec.ValidationError as error:
            raise BadRequestError from error

    def body(self, shape: type[T]) -> T:
        try:
            return msgspec.json.decode(self.json, type=shape)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise BadRequestError from error

    async def run(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """In a new worker process. The function, its arguments and its result are pickled."""
        job = partial(function, *args, **kwargs)
        return await self._jobs.run(job, partial(setattr, self, "progress"))

    async def ask(self, errand: Errand) -> Any:
        """The console's answer. Raises UserError if it refuses."""
        return await self._link.ask(errand)

    def discard(self) -> None:
        if self._folder:
            shutil.rmtree(self._folder, ignore_errors=True)


class Download(Value):
    """An answer that the browser saves."""

    file: Path
    name: str
    content_type: str = "application/octet-stream"
    remarks: Sequence[str] = ()
    """What is amiss with it, to be shown under its row."""


class Picture(Value):
    """A `Get`'s answer for an <img>."""

    content: Path | bytes
    content_type: str = "image/jpeg"
    unchanging: bool = False
    """Its address always gives this picture, so the browser may keep it."""


Handler = Callable[[Call], Awaitable[object]]
"""It returns a `Download`, a `Picture` or anything that can be JSON, or raises UserError."""


class Get(Value):
    """It changes nothing, and does not count as the owner's activity."""

    handler: Handler


class Post(Value):
    handler: Handler


class Upload(Value):
    """A POST whose body is one file."""

    handler: Handler
    max_bytes: int
    copies: float = 1
    """How many times its size must be free on the disk."""


Route = Get | Post | Upload


class Tile(Value):
    """On the page's home screen."""

    icon: str
    title: str
    caption: str


class Section(Value):
    name: str
    """Its routes are `api/NAME/…`, its screens `#/NAME/…`, and its scripts in `pages/NAME/`."""
    tile: Callable[[], Tile]
    words: Callable[[], Words]
    routes: Mapping[str, Route]
