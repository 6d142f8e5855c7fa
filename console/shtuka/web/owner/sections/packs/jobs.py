"""Runs the work on packs away from the server's loop."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ParamSpec, TypeVar

from shtuka.boards.packs.drafts.folder import NoDraftError
from shtuka.boards.packs.remarks import PackError
from shtuka.owner.pack_jobs import for_the_page, worded
from shtuka.translations import _
from shtuka.web.owner.answers import RefusedError
from shtuka.web.owner.section import Call, Picture

P = ParamSpec("P")
T = TypeVar("T")

_NO_DRAFT = 409
"""Not 404, which the page also gets while the console is closing it."""
_SMALL_SIDE = 450
"""An eighth of the largest picture, to which a JPEG decodes quickest."""


async def in_a_worker(call: Call, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    return await call.run(worded, partial(job, *args, **kwargs))


async def in_a_thread(job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """For a quick job, which must not wait behind a slow one."""
    try:
        return await asyncio.to_thread(job, *args, **kwargs)
    except NoDraftError as error:
        raise RefusedError(_NO_DRAFT, str(error)) from error
    except PackError as error:
        raise for_the_page(error) from error


async def small_picture(file: Path | None) -> Picture:
    """For lists, and to show until the whole picture has come."""
    if file and (jpeg := await asyncio.to_thread(_reduced, file)):
        return Picture(jpeg, unchanging=True)
    raise RefusedError(404, _("Its picture is lost or damaged. Give it another."))


def _reduced(file: Path) -> bytes | None:
    from shtuka.boards.packs.picture import reduced

    return reduced(file, _SMALL_SIDE)
