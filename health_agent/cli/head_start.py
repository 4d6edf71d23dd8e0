"""Starting the private server while a command's libraries load, which leaves every core but one idle."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from health_agent.settings import Environment
from health_agent.store.server import private_server
from health_agent.store.server.folder import has_database


@contextmanager
def server_starting() -> Iterator[None]:
    """A failure to start is not raised here. The command meets it again when it opens the database."""
    environment = Environment.read()
    with ExitStack() as hold, ThreadPoolExecutor(1) as pool:
        # Making a database can take a download, which Ctrl-C could not stop on another thread.
        if not environment.database_url and has_database(environment.home):
            pool.submit(hold.enter_context, private_server(environment.home))
        yield
