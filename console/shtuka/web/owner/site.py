"""Answers every request under /owner/, and checks whose it is."""

import asyncio
from collections.abc import Callable
from typing import cast

from aiohttp import web

from shtuka.engine.input.inputs import OwnerInput
from shtuka.engine.owner.access import OWNER_PATH
from shtuka.engine.owner.desk import OwnerSnapshot
from shtuka.engine.owner.errands import Leave
from shtuka.errors import UserError
from shtuka.translations import _
from shtuka.web.assets import Keep
from shtuka.web.connections import LimitedConnection
from shtuka.web.files import SHELL, Bundle, Files, policy
from shtuka.web.font import page_font
from shtuka.web.owner import sections, transfers
from shtuka.web.owner.answers import RefusedError, json_answer, refusal
from shtuka.web.owner.calls import Calls
from shtuka.web.owner.entry import Entry
from shtuka.web.owner.jobs import Jobs
from shtuka.web.owner.link import ConsoleLink
from shtuka.web.owner.scratch import clear_scratch
from shtuka.web.owner.section import Get
from shtuka.web.owner.setup import OwnerSetup
from shtuka.web.owner.words import all_words

_PAGES = SHELL.parent / "owner" / "pages"
_LAST_WORDS_SECONDS = 0.2
"""An answer that the console gave just before it closed still reaches the page."""


class OwnerSite:
    def __init__(
        self,
        setup: OwnerSetup,
        files: Files,
        post: Callable[[OwnerInput], None],
        snapshot: OwnerSnapshot,
    ) -> None:
        clear_scratch(setup.data)
        self._setup = setup
        self._emoji = files.emoji
        self._link = ConsoleLink(snapshot, post)
        self._entry = Entry(self._link)
        self._jobs = Jobs(setup.worker)
        self._calls = Calls(setup, self._link, self._jobs)
        self._routes = {
            f"{section.name}/{name}": route
            for section in sections.SECTIONS
            for name, route in section.routes.items()
        }
        own = [file.name for file in sorted(_PAGES.glob("*/*"))]
        self._files = Bundle(sorted((*SHELL.rglob("*"), *_PAGES.rglob("*"))))
        self._files.add_script("all.js", [*own, "owner-main.js"])
        self._files.add_styles("sections.css", own)
        (self._page,) = self._files.finish(_PAGES / "owner.html")

    def show(self, snapshot: OwnerSnapshot) -> None:
        if snapshot.digest != self._link.snapshot.digest:
            self._calls.close()
            self._calls = Calls(self._setup, self._link, self._jobs)
        self._link.show(snapshot)

    async def close(self) -> None:
        await asyncio.sleep(_LAST_WORDS_SECONDS)
        await asyncio.gather(*self._calls.close(), return_exceptions=True)
        clear_scratch(self._setup.data)

    async def answer(self, request: web.Request) -> web.StreamResponse:
        """The caller has checked the Host, and the Origin if there is one."""
        _check_method(request)
        if not request.path.startswith(f"{OWNER_PATH}/"):
            raise web.HTTPFound(f"{OWNER_PATH}/")
        path = request.path.removeprefix(f"{OWNER_PATH}/")
        if known := self._entry.is_the_owners(request):
            cast(LimitedConnection, request.protocol).authorize()
        try:
            response = await self._for_anybody(request, path)
            if response is None and not known:
                raise RefusedError(401, _("On the console, open Settings → Owner's page."))
            if response is None:
                response = await self._for_the_owner(request, path)
        except (UserError, OSError) as error:
            response = refusal(error)
            if known and request.can_read_body:
                return await transfers.answer_early(request, response)
        if not known:
            response.force_close()
        if not response.prepared:
            response.headers["Content-Security-Policy"] = policy(request)
            # Under "no-referrer", some browsers name no origin in a POST.
            response.headers["Referrer-Policy"] = "same-origin"
        return response

    async def _for_anybody(self, request: web.Request, path: str) -> web.StreamResponse | None:
        """The empty page, which asks for a code. Nothing here tells of this console's data."""
        match request.method, *path.split("/"):
            case "POST", "enter":
                return await self._entry.enter(request)
            case "GET", "":
                return self._page.answer(request)
            case "GET", folder, name if folder == f"static-{self._files.version}":
                return self._files.static(name).answer(request, Keep.FOR_GOOD)
            case "GET", "emoji", name:
                return self._emoji(name).answer(request, Keep.A_DAY)
            case "GET", "font.ttf":
                return (await asyncio.to_thread(page_font)).answer(request, Keep.A_DAY)
            case "GET", "words.json":
                return json_answer(all_words(sections.SECTIONS))
        return None

    async def _for_the_owner(self, request: web.Request, path: str) -> web.StreamResponse:
        link, calls = self._link, self._calls
        match request.method, *path.split("/", 1):
            case _method, "api", name if route := self._routes.get(name):
                if isinstance(route, Get) != (request.method == "GET"):
                    raise web.HTTPNotFound
                return await calls.start(request, route)
            case "GET", "ticket", ticket:
                return await calls.follow(request, ticket)
            case "GET", "file", name:
                return await calls.download(request, name)
            case "POST", "cancel", ticket:
                calls.cancel(ticket)
            case "POST", "active":
                link.note_activity()
            case "POST", "leave":
                await link.ask(Leave())
            case "GET", "status":
                pass
            case _:
                raise web.HTTPNotFound
        status = {"language": link.snapshot.language, "inPlay": link.snapshot.in_play}
        return json_answer({"value": status})


def _check_method(request: web.Request) -> None:
    """Another site's form can set no header, and its script may not without being allowed."""
    if request.method == "POST":
        if not ("Origin" in request.headers and "X-Shtuka" in request.headers):
            raise web.HTTPForbidden
    elif request.method != "GET" or request.body_exists:
        raise web.HTTPNotFound
    if request.transport is None:
        raise web.HTTPNotFound
