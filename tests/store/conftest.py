import shutil

import psycopg
import pytest
from psycopg.conninfo import make_conninfo

from health_agent.store.server import private_server
from tests.store.servers import query


@pytest.fixture
def ordinary_user(new_database):
    """An address as an ordinary user who owns a database, and a way to run SQL as its administrator."""
    url = new_database()
    with psycopg.connect(url, autocommit=True) as admin:
        name = admin.info.dbname
        admin.execute(f"CREATE ROLE {name}_owner LOGIN; ALTER DATABASE {name} OWNER TO {name}_owner")
        yield make_conninfo(url, user=f"{name}_owner"), admin


@pytest.fixture(scope="session")
def template_home(tmp_path_factory):
    """Copying a data folder is much quicker than initdb."""
    home = tmp_path_factory.mktemp("template")
    with private_server(home) as conninfo:
        query(conninfo, "create table notes (note text primary key); insert into notes values ('体重')")
    return home


@pytest.fixture
def home(template_home, tmp_path_factory):
    home = shutil.copytree(template_home, tmp_path_factory.mktemp("h") / "My Data")
    yield home
    shutil.rmtree(home, ignore_errors=True)
