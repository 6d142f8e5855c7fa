"""Where the owner's page joins the server. Its code is loaded only once the console opens it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from aiohttp import web

from shtuka.engine.input.inputs import OwnerInput
from shtuka.engine.owner.access import OWNER_PATH
from shtuka.engine.owner.desk import OwnerSnapshot
from shtuka.translations import _
from shtuka.web.files import Files
from shtuka.web.owner.setup import OwnerSetup
from shtuka.web.visits import notice_page

if TYPE_CHECKING:
    from shtuka.web.owner.site import OwnerSite


def path_of(snapshot: OwnerSnapshot | None) -> str | None:
    """The key follows a #, so no request carries it until somebody taps the page's button."""
    if snapshot is None:
        return None
    return f"{OWNER_PATH}/#key={snapshot.key}" if snapshot.key else f"{OWNER_PATH}/"


class OwnerMount:
    def __init__(self, setup: OwnerSetup, files: Files, post: Callable[[OwnerInput], None]) -> None:
        self._parts = setup, files, post
        self._site: OwnerSite | None = None
        self._stopping = False

    async def show(self, snapshot: OwnerSnapshot | None) -> None:
        if snapshot is None:
            await self._close_site()
            return
        if self._site is None:
            from shtuka.web.owner.site import OwnerSite

            self._site = OwnerSite(*self._parts, snapshot)
        self._site.show(snapshot)

    async def answer(self, request: web.Request) -> web.StreamResponse:
        if self._stopping:
            # Not a 404, which would tell the page that its access has ended.
            raise web.HTTPServiceUnavailable
        if self._site is None:
            return notice_page(_("On the console, open Settings → Owner's page."))
        return await self._site.answer(request)

    async def close(self) -> None:
        self._stopping = True
        await self._close_site()

    async def _close_site(self) -> None:
        site, self._site = self._site, None
        if site:
            await site.close()
