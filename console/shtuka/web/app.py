"""The aiohttp application: its middleware checks every request, and its routes answer."""

import asyncio
import logging
import time
from ipaddress import ip_address
from typing import cast

from aiohttp import web
from aiohttp.typedefs import Handler

from shtuka.engine.owner.access import OWNER_PATH, is_same
from shtuka.engine.phones.views import PhonePicture
from shtuka.web import limits
from shtuka.web.assets import Asset, Keep, attachment
from shtuka.web.connections import LimitedConnection
from shtuka.web.files import Files, policy
from shtuka.web.font import page_font
from shtuka.web.messages import phone_of
from shtuka.web.owner.mount import OwnerMount
from shtuka.web.renderings import Renderings
from shtuka.web.sockets import PhoneSockets
from shtuka.web.visits import Visits, lost_page, short_path

_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}

_log = logging.getLogger(__name__)


def make_app(
    phones: PhoneSockets, files: Files, renderings: Renderings, owner: OwnerMount
) -> web.Application:
    requests, joins = limits.TokenBuckets(limits.REQUESTS), limits.TokenBuckets(limits.JOINS)
    visits = Visits(phones)

    @web.middleware
    async def authorize(request: web.Request, handler: Handler) -> web.StreamResponse:
        _limit_rate(request, requests)
        code = request.rel_url.raw_path.removeprefix("/").partition("/")[0]
        if f"/{code.lower()}" == OWNER_PATH:
            if not _is_same_origin(request):
                raise web.HTTPForbidden
            return await owner.answer(request)
        ours, short = phones.snapshot.code, short_path(request)
        if not (ours and (short or is_same(code, ours))):
            if request.headers.get("Accept", "").startswith("text/html"):
                return lost_page(request, phones_on=bool(ours))
            raise web.HTTPNotFound
        if request.method != "GET" or request.body_exists or request.transport is None:
            raise web.HTTPNotFound
        if not _is_same_origin(request):
            raise web.HTTPForbidden
        if short:
            return visits.answer(request, short)
        cast(LimitedConnection, request.protocol).authorize()
        response = await handler(request)
        response.headers["Content-Security-Policy"] = policy(request)
        return response

    async def add_slash(request: web.Request) -> web.Response:
        raise web.HTTPFound(f"{request.path}/")

    async def socket(request: web.Request) -> web.StreamResponse:
        if "Origin" not in request.headers:
            raise web.HTTPForbidden
        if (phone := phone_of(request.query.get("token", ""))) is None:
            raise web.HTTPNotFound
        _limit_rate(request, joins)
        return await phones.serve(request, phone)

    async def index(request: web.Request) -> web.Response:
        return files.index.answer(request)

    async def tv(request: web.Request) -> web.Response:
        return files.tv.answer(request)

    async def drop_slash(request: web.Request) -> web.Response:
        raise web.HTTPFound(request.path.removesuffix("/"))

    async def static(request: web.Request) -> web.Response:
        return files.static(request.match_info["name"]).answer(request, Keep.ASK_FIRST)

    async def versioned(request: web.Request) -> web.Response:
        return files.static(request.match_info["name"]).answer(request, Keep.FOR_GOOD)

    async def words(request: web.Request) -> web.Response:
        return files.words().answer(request, Keep.ASK_FIRST)

    async def emoji(request: web.Request) -> web.Response:
        return files.emoji(request.match_info["name"]).answer(request, Keep.A_DAY)

    async def font(request: web.Request) -> web.Response:
        return (await asyncio.to_thread(page_font)).answer(request, Keep.A_DAY)

    async def video(request: web.Request) -> web.Response:
        return files.video.answer(request, Keep.A_DAY)

    async def picture(request: web.Request) -> web.Response:
        if (allowed := _allowed_picture(request, phones)) is None:
            raise web.HTTPNotFound
        jpeg = await renderings.picture(allowed)
        # It may have left this phone's view while it was being drawn.
        if _allowed_picture(request, phones) != allowed:
            raise web.HTTPNotFound
        # A close-up is a secret, and its address does not say which it is.
        return Asset(jpeg, "image/jpeg").answer(request, Keep.NEVER if allowed.cell else Keep.A_DAY)

    async def printouts(request: web.Request) -> web.Response:
        listed = await renderings.printouts(phones.snapshot.language)
        return Asset(listed, "application/json").answer(request)

    async def pdf(request: web.Request) -> web.Response:
        name = request.match_info["name"]
        content, saved_as = await renderings.pdf(name, phones.snapshot.language)
        response = Asset(content, "application/pdf").answer(request)
        response.headers["Content-Disposition"] = attachment(name, saved_as)
        return response

    routes = {
        "/{code}": add_slash,
        "/{code}/": index,
        "/{code}/tv": tv,
        "/{code}/tv/": drop_slash,
        "/{code}/ws": socket,
        "/{code}/static/{name}": static,
        f"/{{code}}/static-{files.version}/{{name}}": versioned,
        "/{code}/awake.mp4": video,
        "/{code}/words.json": words,
        "/{code}/emoji/{name}": emoji,
        "/{code}/font.ttf": font,
        "/{code}/{name}.jpg": picture,
        "/{code}/print/": printouts,
        "/{code}/print/{name}": pdf,
        "/{anything:(?s:.*)}": _not_found,
    }
    app = web.Application(middlewares=[_plain_errors, authorize])
    app.on_response_prepare.append(_add_headers)
    for path, handler in routes.items():
        app.router.add_route("*", path, handler, expect_handler=_ignore_expect)
    return app


async def _ignore_expect(_request: web.Request) -> None:
    """aiohttp would answer an Expect header before any middleware had checked the request."""


async def _not_found(_request: web.Request) -> web.Response:
    raise web.HTTPNotFound


@web.middleware
async def _plain_errors(request: web.Request, handler: Handler) -> web.StreamResponse:
    """An error gives only its status, and closes the connection."""
    try:
        return await handler(request)
    except web.HTTPError as error:
        response = web.Response(status=error.status, text=error.reason)
    except OSError as error:
        _log.warning("Cannot make a file for a phone: %s", error)
        response = web.Response(status=503, text="Service Unavailable")
    response.force_close()
    return response


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers["Server"] = "Shtuka"
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)


def _limit_rate(request: web.Request, buckets: limits.TokenBuckets) -> None:
    if not buckets[request.remote].take(time.monotonic()):
        raise web.HTTPTooManyRequests


def _is_same_origin(request: web.Request) -> bool:
    """The host must be our own address, since a name could be another site's, pointed at us."""
    address, port = request.get_extra_info("sockname")[:2]
    names = (address, "localhost") if ip_address(address).is_loopback else (address,)
    host, origin = request.headers.get("Host"), request.headers.get("Origin")
    return host in [f"{name}:{port}" for name in names] and origin in (None, f"http://{host}")


def _allowed_picture(request: web.Request, phones: PhoneSockets) -> PhonePicture | None:
    """A whole board is asked for by its key too, so that a late request cannot get the next one."""
    view = phones.snapshot.views.get(phone_of(request.query.get("token", "")) or "")
    picture = view.pictures.get(request.match_info["name"]) if view else None
    if picture and (picture.cell or picture.board == request.query.get("key")):
        return picture
    return None
