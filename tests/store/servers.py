"""Looking at a private server from outside."""

from pathlib import Path

import psycopg
from psycopg.conninfo import conninfo_to_dict


def query(conninfo, sql):
    with psycopg.connect(conninfo) as connection:
        cursor = connection.execute(sql)
        return cursor.fetchone()[0] if cursor.description else None


def server_pid(home):
    return int((home / "postgres/data/postmaster.pid").read_text().split()[0])


def socket_folder(conninfo):
    return Path(conninfo_to_dict(conninfo)["host"])
