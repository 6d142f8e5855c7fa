"""Words the work on packs for the owner's page: with no path, and no command's option.

These run in a worker, which would be slow to start if it had to import the server.
"""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Generic, TypeVar

from shtuka.boards.packs.remarks import PackError, Remark
from shtuka.boards.packs.storing import NameClashError, OnClash
from shtuka.errors import UserError
from shtuka.owner.pack_files import add_pack_file
from shtuka.value import Value

T = TypeVar("T")


class Stored(Value, Generic[T]):
    value: T | None = None
    clash: str = ""
    """Why it is not stored: another pack has its name."""


def lines(remarks: Iterable[Remark]) -> list[str]:
    texts = (str(Remark(remark.text, place=remark.place)) for remark in remarks)
    return [text[:1].upper() + text[1:] for text in texts]


def for_the_page(error: PackError) -> UserError:
    return UserError("\n".join(lines(error.faults)))


def worded(job: Callable[[], T]) -> T:
    try:
        return job()
    except PackError as error:
        raise for_the_page(error) from error


def unless_it_clashes(store: Callable[[], T]) -> Stored[T]:
    try:
        return Stored(store())
    except NameClashError as error:
        return Stored(clash=lines(error.faults)[0].removesuffix("."))


def add_from_a_friend(data: Path, file: Path, clash: OnClash) -> tuple[str, list[str]]:
    """The pack's name, and the remarks on its pictures."""
    pack, remarks = add_pack_file(data, file, clash=clash)
    return pack.name, lines(remarks)
