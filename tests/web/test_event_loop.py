"""A failed accept does not end the listening."""

import asyncio
import errno
import gc
import socket

import pytest

from dicetable.web import event_loop
from tests.posix import needs_windows
from tests.serving import in_thread, ok


def accepting(*outcomes):
    left = list(outcomes)

    async def accept(listener):
        if isinstance(outcome := left.pop(0), OSError):
            raise outcome
        return outcome

    return accept


def test_failures_are_tried_again_and_only_the_servers_own_are_logged(monkeypatch, caplog):
    monkeypatch.setattr(event_loop, "RETRY_SECONDS", 0)
    accept = accepting(ConnectionResetError(), OSError(errno.EMFILE, "No sockets left"), "client")
    with socket.socket() as listener:
        assert asyncio.run(event_loop.next_client(accept, listener)) == "client"
    [line] = caplog.messages
    assert "No sockets left" in line


def test_a_closed_listener_is_not_tried_again():
    listener = socket.socket()
    listener.close()
    with pytest.raises(ConnectionAbortedError):
        asyncio.run(event_loop.next_client(accepting(ConnectionAbortedError(), "client"), listener))


@needs_windows("the Proactor loop")
def test_a_client_that_hangs_up_as_it_is_accepted_leaves_the_server_listening(
    tmp_path, monkeypatch, caplog
):
    register, failures = asyncio.IocpProactor._register, []

    def register_failing_once(proactor, overlapped, source, finish):
        def fail_once(*arguments):
            accepted = finish(*arguments)
            if failures:
                return accepted
            accepted[0].close()
            failures.append(source)
            raise OSError(None, "The specified network name is no longer available", None, 64)

        is_accept = finish.__name__ == "finish_accept"
        return register(proactor, overlapped, source, fail_once if is_accept else finish)

    monkeypatch.setattr(asyncio.IocpProactor, "_register", register_failing_once)
    with in_thread(tmp_path / "tables.db") as site:
        with socket.create_connection(("127.0.0.1", site.http.base_url.port), 30) as early:
            assert early.recv(1) == b""
        ok(site.http.get("/api/health"))
    gc.collect()
    assert (len(failures), caplog.messages) == (1, [])
