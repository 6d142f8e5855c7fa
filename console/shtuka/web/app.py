"""The aiohttp application: its middleware checks every request, and its routes answer."""

import asyncio
import hmac
import logging
import time
from ipaddress import ip_address
from typing import cast

from aiohttp import web
from aiohttp.typedefs import Handler

from shtuka.art.fonts import font_file
from shtuka.engine.phones.views import PhonePicture
from shtuka.web import limits
from shtuka.web.connections import LimitedConnection
from shtuka.web.files import Files
from shtuka.web.messages import phone_of
from shtuka.web.renderings import Renderings
from shtuka.web.sockets import PhoneSockets
from shtuka.web.visits import Visits, short_path

# Older Safari does not count a WebSocket as 'self'.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' blob:; connect-src 'self' ws://{host}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "Server": "Shtuka",
    "X-Content-Type-Options": "nosniff",
}
_CACHED = {"Cache-Control": "private, max-age=86400"}

_log = logging.getLogger(__name__)


def make_app(phones: PhoneSockets, files: Files, renderings: Renderings) -> web.Application:
    requests, joins = limits.TokenBuckets(limits.REQUESTS), limits.TokenBuckets(limits.JOINS)
    visits = Visits(phones)

    @web.middleware
    async def authorize(request: web.Request, handler: Handler) -> web.StreamResponse:
        _limit_rate(request, requests)
        code = request.rel_url.raw_path.removeprefix("/").partition("/")[0]
        known = hmac.compare_digest(code.encode(errors="replace"), phones.snapshot.code.encode())
        if not ((short := short_path(request)) or known):
            raise web.HTTPNotFound
        if request.method != "GET" or request.body_exists or request.transport is None:
            raise web.HTTPNotFound
        if not _is_same_origin(request):
            raise web.HTTPForbidden
        if short:
            return visits.answer(request, short)
        cast(LimitedConnection, request.protocol).authorize()
        response = await handler(request)
        response.headers["Content-Security-Policy"] = _POLICY.format(host=request.host)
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

    async def index(_request: web.Request) -> web.Response:
        return _file(files.index, "text/html; charset=utf-8")

    async def tv(_request: web.Request) -> web.Response:
        return _file(files.tv, "text/html; charset=utf-8")

    async def drop_slash(request: web.Request) -> web.Response:
        raise web.HTTPFound(request.path.removesuffix("/"))

    async def static(request: web.Request) -> web.Response:
        return _file(*files.static(request.match_info["name"]))

    async def words(_request: web.Request) -> web.Response:
        return _file(files.words(), "application/json")

    async def emoji(request: web.Request) -> web.Response:
        return _file(files.emoji(request.match_info["name"]), "image/svg+xml", **_CACHED)

    async def font(_request: web.Request) -> web.Response:
        return _file(await asyncio.to_thread(font_file, bold=True), "font/ttf", **_CACHED)

    async def picture(request: web.Request) -> web.Response:
        if (allowed := _allowed_picture(request, phones)) is None:
            raise web.HTTPNotFound
        jpeg = await renderings.picture(allowed)
        # It may have left this phone's view while it was being drawn.
        return _file(jpeg if _allowed_picture(request, phones) == allowed else b"", "image/jpeg")

    async def printouts(_request: web.Request) -> web.Response:
        return _file(await renderings.printouts(phones.snapshot.language), "application/json")

    async def pdf(request: web.Request) -> web.Response:
        name = request.match_info["name"]
        response = _file(await renderings.pdf(name, phones.snapshot.language), "application/pdf")
        response.headers["Content-Disposition"] = f'attachment; filename="{name}"'
        return response

    routes = {
        "/{code}": add_slash,
        "/{code}/": index,
        "/{code}/tv": tv,
        "/{code}/tv/": drop_slash,
        "/{code}/ws": socket,
        "/{code}/static/{name}": static,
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
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")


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


def _file(content: bytes, content_type: str, **headers: str) -> web.Response:
    if not content:
        raise web.HTTPNotFound
    return web.Response(body=content, headers={"Content-Type": content_type, **headers})
