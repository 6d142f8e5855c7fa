"""What passes between the console and the server's process, as JSON.

The console sends a snapshot, or null when the server is no longer needed. The server sends inputs,
of which the owner's are pickled. Either may send a list of `Ink`.
"""

import hashlib
import os
import pickle
from collections.abc import Sequence
from typing import Any, Union, cast, get_args, get_type_hints

import msgspec

from shtuka.engine.input.inputs import OwnerInput, PhoneInput
from shtuka.engine.input.targets import ButtonPress, Target
from shtuka.engine.owner.desk import OwnerSnapshot
from shtuka.engine.phones.views import PhonePicture, PhoneSnapshot, PhoneView
from shtuka.sketch.sheet import Ink

_INPUTS = {kind.__name__: (kind, get_type_hints(kind)) for kind in get_args(PhoneInput)}
_INKS = b"ink "
_OWNER = b"owner "
_DIGEST_KEY = os.urandom(32)


class EncodedView(msgspec.Struct, frozen=True):
    json: msgspec.Raw
    """Redacted, and sent on to the phone unread."""
    drawn_by: str
    pictures: dict[str, PhonePicture]
    sheets: dict[str, bool]
    """By key, whether this phone may draw on it."""


class EncodedSnapshot(msgspec.Struct, frozen=True):
    code: str
    """Empty while phones are off, and the server is there only for the owner."""
    language: str
    views: dict[str, EncodedView]
    frozen_seconds: float = 0.0
    """How far the views' times are behind the monotonic clock."""
    verdicts: dict[str, bool] = {}
    address: str | None = None
    owner: OwnerSnapshot | None = None


def encode_snapshot(
    snapshot: PhoneSnapshot | None, frozen_seconds: float = 0.0, owner: OwnerSnapshot | None = None
) -> bytes:
    if snapshot is None:
        if owner is None:
            return b"null"
        snapshot = PhoneSnapshot("", owner.language, {})
    views = {phone: _encode_view(view) for phone, view in snapshot.views.items()}
    encoded = EncodedSnapshot(
        snapshot.code,
        snapshot.language,
        views,
        frozen_seconds,
        dict(snapshot.verdicts),
        snapshot.address or (owner.address if owner else None),
        owner,
    )
    return msgspec.json.encode(encoded)


def decode_snapshot(message: bytes) -> EncodedSnapshot | None:
    snapshot: EncodedSnapshot | None = msgspec.json.decode(message, type=EncodedSnapshot | None)
    return snapshot


def encode_inks(inks: Sequence[Ink]) -> bytes:
    return _INKS + msgspec.json.encode(inks)


def decode_inks(message: bytes) -> list[Ink] | None:
    """None if the message is of another kind."""
    if not message.startswith(_INKS):
        return None
    return msgspec.json.decode(message.removeprefix(_INKS), type=list[Ink])


def encode_input(event: PhoneInput | OwnerInput) -> bytes:
    if isinstance(event, OwnerInput):
        return _OWNER + pickle.dumps(event)
    return msgspec.json.encode((type(event).__name__, event))


def decode_input(message: bytes, targets: Sequence[type[Target]]) -> PhoneInput | OwnerInput:
    """A field that is declared as a `Target` is a `ButtonPress`, or one of `targets`."""
    if message.startswith(_OWNER):
        return cast(OwnerInput, pickle.loads(message.removeprefix(_OWNER)))
    name, values = msgspec.json.decode(message, type=tuple[str, dict[str, Any]])
    kind, types = _INPUTS[name]
    types = types | {"target": Union[ButtonPress, *targets]}
    event: PhoneInput = kind(**{key: msgspec.convert(values[key], types[key]) for key in values})
    return event


def _encode_view(view: PhoneView) -> EncodedView:
    # Sets are sorted, so that equal views are equal bytes.
    json = msgspec.json.encode(view.redacted(_digest), order="deterministic")
    sheets = {sheet.key: sheet.editable for sheet in view.sheets}
    return EncodedView(msgspec.Raw(json), view.drawn_by, view.pictures(), sheets)


def _digest(secret: object) -> str:
    """Keyed, or a phone could find the secret by trying each in turn."""
    return hashlib.blake2b(msgspec.json.encode(secret), key=_DIGEST_KEY, digest_size=8).hexdigest()
