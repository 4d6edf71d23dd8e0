"""The server that is started while the libraries of `import` load."""

import pytest

from health_agent.cli.head_start import server_starting
from health_agent.store.server import private_server
from health_agent.store.server.folder import open_server_folder
from health_agent.store.server.locks import is_locked


def test_it_makes_no_database_and_leaves_no_server_running(tmp_path, monkeypatch):
    monkeypatch.setenv("HEALTH_AGENT_HOME", str(home := tmp_path / "home"))
    with server_starting():
        pass
    assert not home.exists()

    with private_server(home):
        folder = open_server_folder(home)
    folder.log.unlink()
    with pytest.raises(KeyboardInterrupt), server_starting():
        raise KeyboardInterrupt
    assert folder.log.exists()
    assert not is_locked(folder.running)

    folder.log.unlink()
    monkeypatch.setenv("HEALTH_AGENT_DATABASE_URL", "postgresql:///own")
    with server_starting():
        pass
    assert not folder.log.exists()
