"""The one writer of a data folder: it opens the database, and replaces it when it is damaged."""

from collections.abc import Callable, Mapping
from contextlib import closing
from pathlib import Path

from shtuka.store import schema
from shtuka.store.backup import backup_has_more, rebuild
from shtuka.store.database import Database
from shtuka.store.faults import BehindError, DamagedError, diagnosed
from shtuka.store.files import (
    DATABASE,
    FolderLock,
    family,
    inspect,
    inspect_header,
    logged_commits,
    set_aside,
)
from shtuka.store.rows import Batch, Records, Snapshot
from shtuka.store.swap import settle
from shtuka.translations import _

# The backup has the older ones.
GAMES_REMEMBERED = 20


class Writer:
    """Used by one thread at a time. Its methods raise only `StoreError`."""

    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self._path = folder / DATABASE
        self._tell = tell
        self._lock = FolderLock(folder)
        self._database: Database | None = None
        self.inode = 0
        """Distinguishes the current database file from those that it replaced."""
        self._written = Batch()
        """What was saved lately, to be saved again if the database has to be rebuilt."""
        self._rebuilt = False
        self._aside: Path | None = None
        self._was_behind = False

    def open(self) -> tuple[dict[str, Snapshot], Records]:
        try:
            return self._read()
        except DamagedError as fault:
            self.condemn(fault)
            return self._read()

    def commit(self, batch: Batch, loaded: Mapping[str, Snapshot]) -> Records:
        try:
            return self._commit(batch, loaded)
        except DamagedError as fault:
            self.condemn(fault)
            return self._commit(batch, loaded)

    def count_backup(self) -> None:
        with diagnosed():
            self._connected().count_backup()

    def write_whole(self) -> None:
        with diagnosed():
            self._connected().write_whole()

    def add_beside_another(self, batch: Batch) -> None:
        """While another console has the folder. Its documents and results stay as they are."""
        with diagnosed(), closing(Database(self._path)) as database:
            schema.version_of(database.connection)
            taken = set(database.keys().values())
            games = {key: game for key, game in batch.games.items() if key not in taken}
            kept = {name: snapshot for name, snapshot in batch.documents.items() if snapshot}
            database.commit(Batch({}, games, batch.kept | kept), understood={})

    def condemn(self, fault: DamagedError | None = None) -> None:
        """Set the database aside. The next use rebuilds it."""
        # SQLite folds the log into a database as it closes, unless the file has been moved.
        with diagnosed():
            self._lock.acquire()
            self._aside = set_aside(self._path)
        self._was_behind = isinstance(fault, BehindError)
        self.disconnect()

    def disconnect(self) -> None:
        if self._database is not None:
            self._database.close()
            self._database = None

    def close(self) -> None:
        self.disconnect()
        self._lock.release()

    def _read(self) -> tuple[dict[str, Snapshot], Records]:
        with diagnosed():
            database = self._connected()
            return database.documents(), database.records()

    def _commit(self, batch: Batch, loaded: Mapping[str, Snapshot]) -> Records:
        with diagnosed():
            database = self._connected()
            if self._rebuilt:
                batch = Batch(dict(loaded)) | self._written | batch
            database.commit(batch, understood={**loaded, **self._written.documents})
            self._rebuilt = False
            self._written |= Batch(batch.documents, batch.games)
            self._written.games = dict(list(self._written.games.items())[-GAMES_REMEMBERED:])
            return database.records()

    def _connected(self) -> Database:
        # SQLite would go on committing to a file that has been deleted.
        if self._database and self._path.exists() and self._path.stat().st_ino == self.inode:
            return self._database
        self.disconnect()
        self._lock.acquire()
        settle(self._path.parent)
        if not family(self._path):
            self._rebuild()
        inspect(self._path)
        inspect_header(self._path)
        self.inode = self._path.stat().st_ino
        self._database = database = Database(self._path)
        database.prepare_to_write()
        self._check_log(database)
        if not self._rebuilt and backup_has_more(self._path.parent, database):
            raise BehindError("the backup has more")
        return database

    def _check_log(self, database: Database) -> None:
        """SQLite silently drops all that follows a bad frame. A power cut tears only one commit."""
        if commits := logged_commits(self._path):
            busy, good_frames, _moved = database.connection.execute(
                "PRAGMA wal_checkpoint(PASSIVE)"
            ).fetchone()
            if not busy and sum(frame > good_frames for frame in commits) > 1:
                raise DamagedError("the write-ahead log breaks off early")

    def _rebuild(self) -> None:
        recovered = rebuild(self._path.parent, self._aside)
        self._rebuilt = True
        if self._aside and self._was_behind:
            self._tell(_("Saved data was lost. The backup has restored all but the latest play."))
        elif self._aside and recovered:
            message = _("The saved data was damaged. History is restored; the old file is {file}.")
            self._tell(message.format(file=self._aside.name))
        elif self._aside:
            message = _("The saved data was damaged and had no backup. The old file is {file}.")
            self._tell(message.format(file=self._aside.name))
        elif recovered:
            self._tell(_("The saved data was missing. History is restored from the backup."))
        self._aside = None
