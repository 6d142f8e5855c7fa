"""The page's answers: JSON, and refusals that say why."""

import msgspec
from aiohttp import web

from shtuka.errors import UserError
from shtuka.translations import _


class RefusedError(UserError):
    """With an HTTP status of its own."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def json_answer(value: object, status: int = 200) -> web.Response:
    return web.Response(
        body=msgspec.json.encode(value), status=status, content_type="application/json"
    )


def refusal(error: UserError | OSError) -> web.Response:
    if isinstance(error, OSError):
        message = _("The console could not use its disk ({reason}). It may be full or read-only.")
        return json_answer({"error": message.format(reason=error.strerror or error)}, 507)
    # A name from a file may hold bytes that are no text.
    text = str(error).encode(errors="replace").decode()
    return json_answer({"error": text}, error.status if isinstance(error, RefusedError) else 422)
