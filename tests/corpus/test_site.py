import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

import lxml.html
import pytest
from click.testing import CliRunner

from gambett.cli import main
from gambett.corpus import Corpus
from tests.browser.sizes import DESKTOP, PHONE, SMALL_PHONE
from tests.support import ROOT

OWN = "sequel #2"


def write_site(*arguments):
    call = ["corpus", "site", *map(str, arguments)]
    return CliRunner().invoke(main, call, env={"GAMBETT_SOURCES": None}, catch_exceptions=False)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The shipped works without their sources, and a researcher's with its own."""
    parent = tmp_path_factory.mktemp("host")
    work = shutil.copytree(ROOT / "tests/released/version-2/my-corpus/sequel-1700", parent / OWN)
    debts = work / "debts.yaml"
    debts.write_text(debts.read_text().replace("Black avoids", "<script>Black</script> avoids"))
    assert write_site(parent / "some/path", "--corpus", work).exit_code == 0
    return parent / "some/path"


@pytest.fixture
def hosted(site):
    handler = partial(SimpleHTTPRequestHandler, directory=site.parents[1])
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/some/path/"
        server.shutdown()


def test_every_link_is_relative_and_leads_somewhere(site):
    pages = {path.name: lxml.html.parse(path).getroot() for path in site.glob("*.html")}
    ids = {name: set(page.xpath("//@id")) for name, page in pages.items()}
    reached = set()
    for name, page in pages.items():
        assert page.xpath("//@src | //link") == []
        for link in map(urlsplit, page.xpath("//a/@href")):
            if link.netloc != "github.com":
                target = unquote(link.path) or name
                reached.add(target)
                if link.fragment and target not in ("tree.html", name):
                    assert link.fragment in ids[target], (name, link)
    assert reached == {path.name for path in site.iterdir()}


def test_a_book_has_its_text_only_if_its_file_is_at_hand(site):
    def text(name):
        return lxml.html.parse(site / name).getroot().find(".//main").text_content()

    assert "Black queens pawn one house" in text(f"edition-{OWN}.html")
    assert "See cotton-1674.xml, lines 2547-2576" in text("edition-cotton-1674.html")
    assert "was not at hand" in text("work-cotton-1674.html")
    assert "was not at hand" not in text(f"work-{OWN}.html")
    assert "<script>Black</script> avoids" in text("work-saul-1614.html")
    assert "The names of the openings: Model-labelled. Named by the editor." in text("tree.html")


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_three_clicks_show_which_book_first_has_a_line(browser, site, size):
    browser.visit((site / "index.html").as_uri(), size)
    browser.click("a", "Which book has it first?")
    browser.wait(lambda: browser.find("#openings"))
    row = browser.text("#openings tr", "Salvio Gambit")
    assert row.index("Beale), 1656") < row.index("Philidor, 1790")
    browser.click("#openings a", "4. Bc4 g4 5. Ne5")
    assert "First in Gioachino Greco (Francis Beale) 1656" in browser.wait(
        lambda: browser.text("#first")
    )
    browser.click("#tellings a", "Gambett 52")
    assert browser.wait(lambda: browser.text("#game-title")) == "Gambett 52"


def test_on_a_host_three_clicks_find_any_line(chromium, hosted):
    chromium.visit(hosted)
    chromium.click("a", "Find a line of play")
    chromium.wait(lambda: chromium.text("#first"))
    chromium.click("#find input")
    chromium.type("1. e4 e5 2. Nf3 Nf6 3. Nxe5 Nxe4 4. d3")
    chromium.click("#find button")
    assert "2 games. First in Arthur Saul 1614" in chromium.text("#first")
    chromium.click("#tellings a", "Chapter XX")
    chromium.wait(lambda: chromium.find("#contents"))
    chromium.click("#contents summary")
    chromium.click("#contents a", "The corpus")
    assert chromium.wait(lambda: chromium.find(".works"))


def test_each_opening_has_its_place_in_the_tree(chromium, site):
    links = lxml.html.parse(site / "openings.html").xpath("//a[@class='moves']")
    chromium.visit((site / "tree.html").as_uri())
    lost = chromium.run(
        "return arguments[0].filter((address) => atAddress(address).lost)",
        [f"#{urlsplit(link.get('href')).fragment}" for link in links],
    )
    assert (lost, len(links) > 30) == ([], True)


@pytest.mark.parametrize("page", ["index", "openings", "rules", "glossary", "work-cotton-1674"])
def test_a_page_fits_a_small_phone_and_is_accessible(chromium, site, page):
    chromium.visit((site / f"{page}.html").as_uri(), SMALL_PHONE)
    assert (chromium.overflows(), chromium.violations()) == (False, [])


def test_only_an_earlier_site_is_written_over(site, tmp_path, monkeypatch):
    monkeypatch.setattr(Corpus, "site", lambda _: {"index.html": "New"})
    front = tmp_path / "index.html"
    front.write_text("Mine")
    for target, cause in ((tmp_path, "holds other files"), (front, "cannot be used as a folder")):
        result = write_site(target)
        assert (result.exit_code, cause in result.stderr, front.read_text()) == (2, True, "Mine")
    shutil.copy(site / "index.html", front)
    assert (write_site(tmp_path).exit_code, front.read_text()) == (0, "New")
