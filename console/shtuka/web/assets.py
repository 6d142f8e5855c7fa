"""A file as it travels to a phone: packed, and not sent again to a phone that has it."""

import gzip
import hashlib
from enum import StrEnum
from functools import cached_property
from urllib.parse import quote

from aiohttp import web


class Keep(StrEnum):
    """How long a phone may use its copy without asking."""

    NEVER = "no-store"
    ASK_FIRST = "private, no-cache"
    A_DAY = "private, max-age=86400"
    FOR_GOOD = "private, max-age=31536000, immutable"


_PACKED_ALREADY = ("image/jpeg", "image/png", "video/mp4", "application/pdf")


class Asset:
    """With no content, it is a file that does not exist."""

    def __init__(self, content: bytes = b"", content_type: str = "") -> None:
        self.content = content
        self.content_type = content_type

    @cached_property
    def _packed(self) -> bytes:
        return gzip.compress(self.content, compresslevel=6, mtime=0)

    @cached_property
    def _tag(self) -> str:
        return f'W/"{digest(self.content)}"'

    def answer(self, request: web.Request, keep: Keep = Keep.NEVER) -> web.Response:
        if not self.content:
            raise web.HTTPNotFound
        headers = {"Content-Type": self.content_type, "Cache-Control": keep.value}
        if keep is not Keep.NEVER:
            headers["ETag"] = self._tag
            if request.headers.get("If-None-Match") == self._tag:
                return web.Response(status=304, headers=headers)
        if self.content_type.startswith("video/"):
            return self._part(request, headers)
        if self.content_type in _PACKED_ALREADY:
            return web.Response(body=self.content, headers=headers)
        headers["Vary"] = "Accept-Encoding"
        if "gzip" not in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=self.content, headers=headers)
        return web.Response(body=self._packed, headers=headers | {"Content-Encoding": "gzip"})

    def _part(self, request: web.Request, headers: dict[str, str]) -> web.Response:
        """Safari plays only a video that it can ask for in ranges."""
        headers["Accept-Ranges"] = "bytes"
        if "Range" not in request.headers:
            return web.Response(body=self.content, headers=headers)
        try:
            wanted = range(len(self.content))[request.http_range]
        except ValueError:
            raise web.HTTPRequestRangeNotSatisfiable from None
        if not wanted:
            raise web.HTTPRequestRangeNotSatisfiable
        headers["Content-Range"] = f"bytes {wanted[0]}-{wanted[-1]}/{len(self.content)}"
        body = self.content[wanted.start : wanted.stop]
        return web.Response(status=206, body=body, headers=headers)


def digest(*contents: bytes) -> str:
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:12]


def attachment(plain_name: str, name: str) -> str:
    """A Content-Disposition. `plain_name` is ASCII with no quotes, for clients that need that."""
    return f"attachment; filename=\"{plain_name}\"; filename*=UTF-8''{quote(name, safe='')}"
