"""Which saved documents a backup carries, and which belong to one console."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from shtuka.engine.owner.access import OWNER_SESSION
from shtuka.engine.owner.pin import WRONG_PINS
from shtuka.engine.phones.pairings import PHONES
from shtuka.engine.saving.records import Document
from shtuka.store.rows import Snapshot
from shtuka.value import Value, replace

Documents = Sequence[Document[Any]]
"""All that this release saves."""

PRIVATE: Documents = (PHONES, OWNER_SESSION, WRONG_PINS)
"""These say who is let in. No backup carries them, and a restore keeps the console's own."""


class Sorted(Value):
    """Stored documents, by what a backup can do with them. The private ones are in no group."""

    portable: dict[str, Snapshot]
    newer: list[str]
    damaged: list[str]


def sort_documents(stored: Mapping[str, Snapshot], known: Documents) -> Sorted:
    """Only a document that has been decoded is known to hold nothing of a phone's."""
    result = Sorted({}, [], [])
    by_name = {document.name: document for document in known}
    for name, snapshot in sorted(stored.items()):
        document = by_name.get(name)
        if document in PRIVATE:
            continue
        if document is None or snapshot.version > document.version:
            result.newer.append(name)
        elif (value := _decoded(document, snapshot)) is None:
            result.damaged.append(name)
        else:
            portable = value.without_phones() if hasattr(value, "without_phones") else value
            result.portable[name] = Snapshot(snapshot.version, msgspec.json.encode(portable))
    return result


def console_documents(stored: Mapping[str, Snapshot]) -> dict[str, Snapshot | None]:
    """What a restore keeps. Pairings end, since the restored Fox may be another person."""
    kept: dict[str, Snapshot | None] = {}
    for document in PRIVATE:
        snapshot = stored.get(document.name)
        if snapshot and (value := _decoded(document, snapshot)) is not None:
            unpaired = replace(value, phones={}) if document is PHONES else value
            kept[document.name] = Snapshot(snapshot.version, msgspec.json.encode(unpaired))
    return kept


def _decoded(document: Document[Any], snapshot: Snapshot) -> Any:
    try:
        return document.decode(snapshot.json) if document.reads(snapshot.version) else None
    except Exception:  # A dataclass may refuse its fields with any exception.
        return None
