"""The messages on a phone's WebSocket."""

import hashlib
import re
from collections.abc import Sequence
from enum import IntEnum
from typing import Annotated, Any, Union

import msgspec

from shtuka.engine.input.inputs import PhoneBuzz, PhoneInput, PhoneName, PhoneTap
from shtuka.engine.input.targets import ButtonPress, Target
from shtuka.engine.phones.pairings import TV_PREFIX
from shtuka.sketch.sheet import Ink
from shtuka.web.limits import MAX_TEXT_CHARACTERS

_Text = Annotated[str, msgspec.Meta(max_length=MAX_TEXT_CHARACTERS)]


class CloseCode(IntEnum):
    """After one below 4000, the page reconnects."""

    GOING_AWAY = 1001
    REPLACED = 4001
    CODE_REVOKED = 4002
    FULL = 4003


class ToPhone(msgspec.Struct):
    view: msgspec.Raw
    drawn_by: str
    language: str
    now: float


class Ping(msgspec.Struct):
    """The server answers at once with a `Pong`, by which the page sets its clock."""

    number: float


class Pong(msgspec.Struct):
    pong: float
    now: float


class Inks(msgspec.Struct):
    ink: list[Ink]


class MessageReader:
    """A message has one key. A tap is a button's target, or one of `targets`."""

    def __init__(self, targets: Sequence[type[Target]]) -> None:
        kinds = {
            "tap": Union[_Text, *targets],
            "name": _Text,
            "buzz": float,
            "ping": float,
            "ink": Ink,
        }
        fields = [(key, Union[kind, None], None) for key, kind in kinds.items()]  # noqa: UP007
        message = msgspec.defstruct("FromPhone", fields, forbid_unknown_fields=True)
        self._decoder: msgspec.json.Decoder[Any] = msgspec.json.Decoder(message)

    def read(self, phone: str, text: str) -> PhoneInput | Ping | Ink | None:
        try:
            fields = msgspec.structs.asdict(self._decoder.decode(text))
        except (msgspec.DecodeError, UnicodeError):
            return None
        match [field for field in fields.items() if field[1] is not None]:
            case [("tap", str(button))]:
                return PhoneTap(phone, ButtonPress(button))
            case [("tap", target)]:
                return PhoneTap(phone, target)
            case [("name", name)]:
                return PhoneName(phone, name)
            case [("buzz", touched_at)]:
                return PhoneBuzz(phone, touched_at)
            case [("ping", number)]:
                return Ping(number)
            case [("ink", Ink() as ink)]:
                return ink
        return None


def phone_of(token: str) -> str | None:
    """The engine stores this name, from which the token cannot be had. None for a bad token."""
    if not (found := re.fullmatch("(tv)?([0-9a-fA-F]{32})", token)):
        return None
    name = hashlib.sha256(found[2].lower().encode()).hexdigest()[:32]
    return TV_PREFIX + name if found[1] else name
