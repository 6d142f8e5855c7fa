"""The queries. Callers wrap them in `diagnosed()`."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import msgspec

from shtuka.engine.saving.records import Record, RecordKind, Result
from shtuka.store import schema
from shtuka.store.document_table import DocumentTable
from shtuka.store.faults import DamagedError
from shtuka.store.rows import Batch, PastGame, Records, Snapshot, rank

# The screen waits for each commit, so a locked database must be given up on quickly.
BUSY_SECONDS = 0.1


class Database:
    def __init__(self, path: Path, options: str = "mode=rw") -> None:
        self.connection = sqlite3.connect(
            f"{path.absolute().as_uri()}?{options}",
            uri=True,
            timeout=BUSY_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )
        self._documents = DocumentTable(self.connection)

    def close(self) -> None:
        self.connection.close()

    def prepare_to_write(self) -> None:
        version = schema.version_of(self.connection)
        self.connection.execute("PRAGMA journal_mode = WAL")
        self.connection.execute("PRAGMA synchronous = FULL")
        schema.migrate(self.connection, version)

    def documents(self) -> dict[str, Snapshot]:
        return self._documents.read()

    def games(self, after: int = 0) -> Iterator[PastGame]:
        """Oldest first."""
        rows = self.connection.execute(
            "SELECT finished, json FROM results WHERE sequence > ? ORDER BY sequence", (after,)
        )
        for finished, json in rows:
            yield PastGame(
                msgspec.json.decode(str(json), type=Result), msgspec.convert(finished, float)
            )

    def count_games(self) -> int:
        return int(self.connection.execute("SELECT count(*) FROM results").fetchone()[0])

    def last_sequence(self) -> int:
        """The highest number ever given to a result, even one since withdrawn."""
        query = "SELECT CAST(total(seq) AS INTEGER) FROM sqlite_sequence WHERE name = 'results'"
        return int(self.connection.execute(query).fetchone()[0])

    def progress(self) -> tuple[int, int]:
        """Greater for a later copy of the same database."""
        return self.last_sequence(), self._documents.backups()

    def count_backup(self) -> None:
        self._documents.count_backup()

    def keys(self, last: int = -1) -> dict[int, str]:
        """The results' keys by sequence number: all of them, or the last few."""
        query = "SELECT sequence, key FROM results ORDER BY sequence DESC LIMIT ?"
        return dict(self.connection.execute(query, (last,)))

    def key_at(self, sequence: int) -> str | None:
        query = "SELECT max(key) FROM results WHERE sequence = ?"
        return msgspec.convert(
            self.connection.execute(query, (sequence,)).fetchone()[0], str | None
        )

    def records(self) -> Records:
        """Seeks through the index from game to game, so a long history is no slower."""
        records: Records = {}
        game = ""
        next_game = "SELECT game FROM feats WHERE game > ? ORDER BY game LIMIT 1"
        while row := self.connection.execute(next_game, (game,)).fetchone():
            (game,) = row
            if game in records:
                raise DamagedError("the index of feats is out of order")
            records[game] = tuple(self._best_records(game))
        return records

    def _best_records(self, game: str) -> Iterator[Record]:
        query = "SELECT json FROM feats WHERE game = ? AND kind = ? ORDER BY rank, result LIMIT 1"
        for kind in RecordKind:
            for (json,) in self.connection.execute(query, (game, kind.value)):
                yield msgspec.json.decode(str(json), type=Record)

    def check(self) -> None:
        """Read every page and every result. Too slow for start-up."""
        schema.version_of(self.connection)
        (verdict,) = self.connection.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise DamagedError(verdict)
        self.documents()
        self.records()
        for _game in self.games():
            pass

    def commit(self, batch: Batch, understood: Mapping[str, Snapshot | None]) -> None:
        """A stored document other than the `understood` one is copied before it is replaced."""
        self.connection.execute("BEGIN IMMEDIATE")
        with self.connection:
            for name, snapshot in batch.documents.items():
                self._documents.replace(name, snapshot, understood.get(name))
            for name, snapshot in batch.kept.items():
                self._documents.keep(name, snapshot)
            for key, game in batch.games.items():
                self._write_game(key, game)

    def add_games(self, games: Iterable[PastGame]) -> None:
        """Holds one at a time, however many there are."""
        self.connection.execute("BEGIN IMMEDIATE")
        with self.connection:
            for game in games:
                self._write_game(game.result.key, game)

    def write_whole(self) -> None:
        self.connection.execute("BEGIN IMMEDIATE")
        with self.connection:
            self._documents.write_whole()

    def _write_game(self, key: str, game: PastGame | None) -> None:
        execute = self.connection.execute
        execute(
            "DELETE FROM feats WHERE result = (SELECT sequence FROM results WHERE key = ?)", (key,)
        )
        if game is None:
            execute("DELETE FROM results WHERE key = ?", (key,))
            return
        execute(
            "INSERT INTO results (key, finished, json) VALUES (?, ?, ?)"
            " ON CONFLICT (key) DO UPDATE SET json = excluded.json",
            (key, game.finished, _json(game.result)),
        )
        for record in game.result.feats:
            execute(
                "INSERT INTO feats SELECT sequence, ?, ?, ?, ? FROM results WHERE key = ?",
                (game.result.game, record.kind.value, rank(record), _json(record), key),
            )


def _json(value: Result | Record) -> str:
    return msgspec.json.encode(value).decode()
