import signal
import socket
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest
from click.testing import CliRunner

from gambett.cli import main
from gambett.review.server import Server
from tests.review.conftest import BOOK
from tests.review.serving import KEY, PORT, SITE, command

ROUTES = ["/", "/state", "/offer", "/places", "/print", "/decide", "/undo"]


def send(tab, path, key=KEY, site=SITE, **headers):
    """A request that would be granted, but for its key, its site or its headers."""
    form = {**tab.choice(None), "tool": "accept"}
    method = "POST" if path in ("/decide", "/undo") else "GET"
    query = {**form, **({"key": key} if key is not None else {})}
    return tab.client.open(
        path, site, method=method, data=form, query_string=query, headers=headers
    )


def test_every_route_is_tried_here(tab):
    assert sorted(rule.rule for rule in tab.client.application.url_map.iter_rules()) == sorted(
        ROUTES
    )


@pytest.mark.parametrize(
    "wrong",
    [
        {"key": None},
        {"key": ""},
        {"key": "the-kéy"},
        {"site": f"http://example.invalid:{PORT}"},
        {"site": f"http://127.0.0.1:{PORT + 1}"},
        {"Origin": "http://example.invalid"},
        {"Origin": f"http://127.0.0.1:{PORT + 1}"},
        {"Origin": "null"},
    ],
    ids=str,
)
def test_a_stranger_is_told_nothing_and_changes_nothing(tab, corrections, wrong):
    before = corrections.read_text()
    answers = [send(tab, path, **wrong) for path in ROUTES]
    assert {it.status_code for it in answers} == {403}
    assert not any("Kt-Q2" in it.text or KEY in it.text for it in answers)
    assert corrections.read_text() == before


@pytest.mark.parametrize("site", [SITE, f"http://localhost:{PORT}"])
def test_its_own_page_is_answered_and_may_not_be_kept_or_framed(tab, site):
    answer = send(tab, "/decide", site=site, Origin=site)
    assert (answer.status_code, answer.headers["Cache-Control"]) == (200, "no-store")
    assert answer.headers["Content-Security-Policy"] == "frame-ancestors 'none'"


def test_no_file_is_served(tab, book):
    paths = ["/book.txt", "/../book.txt", "/static/form.js", "/corrections.yaml", str(book)]
    assert {tab.ask(path).status_code for path in paths} == {404}


def test_odd_requests_get_a_plain_answer(tab):
    assert tab.ask("/decide").status_code == 405
    assert tab.ask("/decide", {}).status_code == 409
    assert tab.ask("/decide", {"reason": "x" * 200_000}).status_code == 413
    assert tab.ask("/offer", sheet=tab.sheet["sheet"], id="g9").status_code == 422
    assert {tab.ask("/", at=at).status_code for at in ("-5", "x", "9" * 30)} == {200}


def test_it_listens_on_loopback_with_a_new_key_each_time(desk):
    servers = [Server(0), Server(0)]
    assert servers[0].key != servers[1].key
    for server in servers:
        with server.for_desk(desk) as running:
            assert running.socket.getsockname() == ("127.0.0.1", server.port)


def test_the_command_prints_its_address_makes_the_file_and_stops_quietly(book, corrections):
    with command(book, "--corrections", corrections) as (process, address):
        assert urlsplit(address).hostname == "127.0.0.1"
        with build_opener(ProxyHandler({})).open(address) as page:
            assert "Kt-Q2" in page.read().decode()
        process.send_signal(signal.SIGINT)
        rest, errors = process.communicate()
    assert (process.returncode, rest) == (0, "")
    assert errors == f"Decisions are written to {corrections}. Stop with Ctrl+C.\n"
    assert (corrections.read_text(), book.read_text()) == (
        "format_version: 1\ncorrections:\n",
        BOOK,
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["book.txt"], "Missing option '--corrections'"),
        (["lost.txt", "--corrections", "new.yaml"], "no such file"),
        (["book.txt", "--corrections", "book.txt"], "will not write over the input"),
        (["book.txt", "--corrections", "link.yaml"], "will not write over the input"),
        (["book.txt", "--corrections", "broken.yaml"], "broken.yaml:"),
        (["book.txt", "--corrections", "."], "is not a plain file"),
        (["book.txt", "--corrections", "lost/new.yaml"], "its folder does not exist"),
        (["book.txt", "--corrections", "beale-1656"], "add --corrections FILE after it"),
        (["book.txt", "--corrections", "new.yaml", "--port", "TAKEN"], "cannot be used"),
    ],
)
def test_an_unusable_call_writes_nothing(book, monkeypatch, arguments, message):
    monkeypatch.chdir(folder := book.parent)
    (folder / "link.yaml").symlink_to(book)
    (folder / "broken.yaml").write_text("corrections: [")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    with socket.create_server(("127.0.0.1", 0)) as taken:
        words = [it.replace("TAKEN", str(taken.getsockname()[1])) for it in arguments]
        result = CliRunner().invoke(main, ["review", *words, "--no-browser"])
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
    assert {path: path.read_bytes() for path in folder.iterdir()} == before
