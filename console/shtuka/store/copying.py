"""Copies a database value by value, so that no deleted text or foreign table comes with it."""

import sqlite3
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path

from shtuka.store import schema
from shtuka.store.database import Database
from shtuka.store.faults import DamagedError
from shtuka.store.rows import Batch, Snapshot

# Many times what the longest game needs. They bound the memory that a stranger's file can take.
LONGEST_VALUE = 4_000_000
MOST_DOCUMENT_BYTES = 16_000_000
MOST_DOCUMENT_ROWS = 50_000


def create_database(target: Path) -> None:
    with closing(Database(target, "mode=rwc")) as database:
        schema.migrate(database.connection, 0)


def copy_database(source: Database, documents: Mapping[str, Snapshot], target: Path) -> None:
    """Makes a new file with the history of `source`, and with only these documents."""
    create_database(target)
    with closing(Database(target)) as copy:
        copy.commit(Batch(dict(documents)), understood={})
        copy.add_games(source.games())


def check_untrusted(database: Database) -> None:
    """`Database.check` for a file from elsewhere, where a view could run for ever."""
    connection = database.connection
    connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, LONGEST_VALUE)
    with closing(sqlite3.connect(":memory:")) as ours:
        schema.migrate(ours, 0)
        if _definitions(connection) != _definitions(ours):
            raise DamagedError("the tables are not ours")
    query = "SELECT count(*), total(length(CAST(name || json AS BLOB))) FROM documents"
    rows, size = connection.execute(query).fetchone()
    if rows > MOST_DOCUMENT_ROWS or size > MOST_DOCUMENT_BYTES:
        raise DamagedError("the documents are too large")
    database.check()


def _definitions(connection: sqlite3.Connection) -> set[tuple[object, ...]]:
    return set(connection.execute("SELECT type, name, sql FROM sqlite_master LIMIT 100"))
