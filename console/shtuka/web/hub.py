"""The console's end of the server's process, which runs while phones or the owner need it."""

import logging
from collections.abc import Callable, Sequence
from pathlib import Path

from shtuka.engine.input.inputs import (
    OwnerAddress,
    OwnerForgets,
    OwnerInput,
    PhoneInput,
    PhoneLink,
    ServerAddress,
    Visit,
)
from shtuka.engine.owner.desk import OwnerSnapshot
from shtuka.engine.phones.views import GamePage, PhoneSnapshot
from shtuka.settings.model import PhoneSettings
from shtuka.sketch.book import Reader, Sketchbook
from shtuka.translations import _
from shtuka.web.owner.scratch import clear_scratch
from shtuka.web.pipe import decode_inks, decode_input, encode_inks, encode_snapshot
from shtuka.worker.process import Process
from shtuka.worker.streams import StreamWorker

_log = logging.getLogger(__name__)


class PhoneHub(StreamWorker):
    """Runs `module`, which calls `server.main`.

    `close` does not revoke the code, so the phones wait for the next start.
    """

    def __init__(
        self,
        module: str,
        settings: PhoneSettings,
        post: Callable[[PhoneInput | OwnerInput], None],
        data: Path,
        games: Sequence[GamePage] = (),
        sketches: Sketchbook | None = None,
    ) -> None:
        self._sketches = sketches or Sketchbook()
        self._targets = [target for game in games for target in game.targets]
        self._post = post
        self._latest: tuple[PhoneSnapshot | None, float, OwnerSnapshot | None] = None, 0.0, None
        clear_scratch(data)
        self._connected: set[str] = set()
        super().__init__(module, [settings.address or "", str(settings.port), str(data)])
        self._sketches.on_drawn = self._wake

    def publish(
        self,
        snapshot: PhoneSnapshot | None,
        frozen_seconds: float = 0.0,
        owner: OwnerSnapshot | None = None,
    ) -> None:
        """Never waits. If snapshots come faster than they can be sent, only the latest goes."""
        if (snapshot, frozen_seconds, owner) != self._latest:
            self._latest = snapshot, frozen_seconds, owner
            self._wake()

    def _is_needed(self) -> bool:
        snapshot, _frozen_seconds, owner = self._latest
        return bool(snapshot or owner)

    def _feed(self, process: Process) -> None:
        sent, reader = None, Reader()
        while True:
            snapshot, _frozen_seconds, owner = latest = self._latest
            if latest != sent:
                process.send(encode_snapshot(*latest))
                sent = latest
            if not (snapshot or owner):
                return
            if inks := self._sketches.news(reader):
                process.send(encode_inks(inks))
            self._wait()

    def _on_message(self, message: bytes) -> None:
        if (inks := decode_inks(message)) is not None:
            self._sketches.apply(inks)
            return
        event = decode_input(message, self._targets)
        if isinstance(event, Visit):
            self._connected.add(event.phone)
        if isinstance(event, PhoneLink):
            (self._connected.add if event.connected else self._connected.discard)(event.phone)
        self._post(event)

    def _on_exit(self, failure: OSError | None) -> None:
        for phone in sorted(self._connected):
            self._post(PhoneLink(phone, connected=False))
        self._connected.clear()
        if had_owner := self._latest[2] is not None:
            self._post(OwnerForgets(None))
        if failure:
            _log.warning("The server for phones failed: %s", failure)
            problem = _("The connection for phones has stopped, and is being started again.")
            self._post(address := ServerAddress(None, problem=problem))
            if had_owner:
                self._post(OwnerAddress(address))
