"""Connections: the owner's for writing, and the tools' for reading. Driver errors are translated here."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psycopg
from psycopg import sql
from psycopg.conninfo import conninfo_to_dict

from health_agent.core.errors import StoreError
from health_agent.store.migrations import SCHEMA, WRITE_LOCK, Connection, migrate, reader_role
from health_agent.store.server import private_server

OLDEST_POSTGRESQL = 15
CONNECT_SECONDS = 10
# Not "nothing was changed": a server can die between making a commit and saying so.
_WHOLE_OR_NOT = "Nothing was left half saved."

# The driver would warn on standard error that it cannot roll back on a dead connection, ahead of our one message.
logging.getLogger("psycopg").setLevel(logging.ERROR)


@dataclass(frozen=True)
class Database:
    conninfo: str
    reader_role: str
    # The data folder, if this is its private server.
    home: Path | None

    @property
    def is_private(self) -> bool:
        return self.home is not None

    @contextmanager
    def owner(self) -> Iterator[Connection]:
        with translated_errors(), self._connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, and one writer at a time. Readers go on seeing the old data until it ends."""
        with self.owner() as connection, connection.transaction():
            connection.execute("SELECT pg_advisory_xact_lock(%s)", [WRITE_LOCK])
            yield connection
            connection.execute("UPDATE state SET version = version + 1")

    def connect_as_reader(self) -> Connection:
        if self.is_private:
            return self._connect(self.reader_role)
        # Someone's own server decides who may log in, so there the role is taken on after connecting.
        connection = self._connect()
        connection.execute(sql.SQL("SET ROLE {}").format(sql.Identifier(self.reader_role)))
        return connection

    def _connect(self, user: str | None = None) -> Connection:
        try:
            return _connect(self.conninfo, user)
        except psycopg.OperationalError:
            if not self.home or not self.home.exists():
                raise
        # The dashboard and the receiver run for weeks, and may outlive their server. Asking for it again revives it.
        with private_server(self.home):
            return _connect(self.conninfo, user)


@contextmanager
def open_database(home: Path, url: str | None) -> Iterator[Database]:
    """The person's own server if they name one, else the private one, which runs while this is open."""
    if url:
        yield _prepare(url, None)
    else:
        with private_server(home) as conninfo:
            yield _prepare(conninfo, home)


@contextmanager
def translated_errors() -> Iterator[None]:
    try:
        yield
    except psycopg.errors.DiskFull as error:
        raise StoreError(f"The database's disk is full. {_WHOLE_OR_NOT} Free some space and try again.") from error
    except (psycopg.OperationalError, psycopg.errors.InsufficientPrivilege) as error:
        cause = error.diag.message_primary or str(error).splitlines()[0]
        raise StoreError(f"The database cannot be used: {cause}. {_WHOLE_OR_NOT}") from error


def _prepare(conninfo: str, home: Path | None) -> Database:
    try:
        password = conninfo_to_dict(conninfo).get("password")
    except psycopg.ProgrammingError:
        # The driver's own message would repeat the address, password and all.
        raise StoreError("HEALTH_AGENT_DATABASE_URL is not of the form postgresql://user@host/database.") from None
    with translated_errors(), _connect(conninfo) as connection:
        if connection.info.server_version < OLDEST_POSTGRESQL * 10_000:
            raise StoreError(f"This server is too old: PostgreSQL {OLDEST_POSTGRESQL} or newer is needed.")
        migrate(connection)
        role = reader_role(connection)
        if home:
            _let_log_in(connection, role, password)
    return Database(conninfo, role, home)


def _let_log_in(connection: Connection, role: str, password: object) -> None:
    if connection.execute("SELECT FROM pg_roles WHERE rolname = %s AND NOT rolcanlogin", [role]).rowcount:
        with connection.transaction():
            connection.execute("SELECT pg_advisory_xact_lock(%s)", [WRITE_LOCK])
            connection.execute(sql.SQL("ALTER ROLE {} LOGIN PASSWORD {}").format(sql.Identifier(role), password))


def _connect(conninfo: str, user: str | None = None) -> Connection:
    connection = psycopg.connect(
        conninfo, user=user, autocommit=True, connect_timeout=CONNECT_SECONDS, client_encoding="utf8"
    )
    connection.execute(f"SET search_path = {SCHEMA}; SET jit = off; SET datestyle = ISO; SET timezone = UTC")
    return connection
