"""The page's line to the engine: errands and activity go there, and snapshots come back."""

import asyncio
import math
import secrets
import time
from collections.abc import Callable
from typing import Any

from shtuka.engine.input.inputs import OwnerActive, OwnerAsks, OwnerForgets, OwnerInput
from shtuka.engine.owner.desk import OwnerSnapshot
from shtuka.engine.owner.errands import Answer, Errand
from shtuka.errors import UserError
from shtuka.web.owner import limits


class ConsoleLink:
    def __init__(self, snapshot: OwnerSnapshot, post: Callable[[OwnerInput], None]) -> None:
        self.snapshot = snapshot
        self._post = post
        self._waiting: dict[str, asyncio.Future[Answer]] = {}
        self._active_at = -math.inf

    def show(self, snapshot: OwnerSnapshot) -> None:
        self.snapshot = snapshot
        for ticket, answer in snapshot.answers.items():
            if (future := self._waiting.get(ticket)) and not future.done():
                future.set_result(answer)

    async def ask(self, errand: Errand) -> Any:
        """Cancelling this takes any question off the console's screen."""
        ticket = secrets.token_hex(8)
        self._waiting[ticket] = asyncio.get_running_loop().create_future()
        self._post(OwnerAsks(ticket, errand))
        try:
            answer = await self._waiting[ticket]
        finally:
            del self._waiting[ticket]
            self._post(OwnerForgets(ticket))
        if answer.refusal:
            raise UserError(answer.refusal)
        return answer.value

    def note_activity(self) -> None:
        if (now := time.monotonic()) >= self._active_at + limits.ACTIVITY_SECONDS:
            self._active_at = now
            self._post(OwnerActive())
