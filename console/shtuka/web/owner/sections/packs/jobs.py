"""The slow work on packs, with answers and mistakes worded for the page: no path and no option."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Generic, ParamSpec, TypeVar

from shtuka.boards.packs.drafts.folder import NoDraftError
from shtuka.boards.packs.remarks import PackError, Remark
from shtuka.boards.packs.storing import NameClashError
from shtuka.errors import UserError
from shtuka.translations import _
from shtuka.value import Value
from shtuka.web.owner.answers import RefusedError
from shtuka.web.owner.section import Call, Picture

P = ParamSpec("P")
T = TypeVar("T")

_NO_DRAFT = 409
"""Not 404, which the page also gets while the console is closing it."""
_SMALL_SIDE = 450
"""An eighth of the largest picture, to which a JPEG decodes quickest."""


class Stored(Value, Generic[T]):
    value: T | None = None
    clash: str = ""
    """Why it is not stored: another pack has its name."""


def lines(remarks: Iterable[Remark]) -> list[str]:
    texts = (str(Remark(remark.text, place=remark.place)) for remark in remarks)
    return [text[:1].upper() + text[1:] for text in texts]


async def in_a_worker(call: Call, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    return await call.run(_worded, partial(job, *args, **kwargs))


async def in_a_thread(job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """For a quick job, which must not wait behind a slow one."""
    return await asyncio.to_thread(_worded, partial(job, *args, **kwargs))


def unless_it_clashes(store: Callable[[], T]) -> Stored[T]:
    try:
        return Stored(store())
    except NameClashError as error:
        return Stored(clash=lines(error.faults)[0].removesuffix("."))


async def small_picture(file: Path | None) -> Picture:
    """For lists, and to show until the whole picture has come."""
    if file and (jpeg := await asyncio.to_thread(_reduced, file)):
        return Picture(jpeg, unchanging=True)
    raise RefusedError(404, _("Its picture is lost or damaged. Give it another."))


def _reduced(file: Path) -> bytes | None:
    from shtuka.boards.packs.picture import reduced

    return reduced(file, _SMALL_SIDE)


def _worded(job: Callable[[], T]) -> T:
    try:
        return job()
    except NoDraftError as error:
        raise RefusedError(_NO_DRAFT, str(error)) from error
    except PackError as error:
        raise UserError("\n".join(lines(error.faults))) from error
