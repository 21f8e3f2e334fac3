"""Makes every file of the site. All lie in one folder, and name one another by relative links."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path
from urllib.parse import quote

from jinja2 import ChoiceLoader, FileSystemLoader

from gambett.corpus.loading.collection import Collection, by_date
from gambett.corpus.search.tellings import tellings
from gambett.corpus.site.openings import opening_index
from gambett.corpus.site.volume import Link, Volume
from gambett.corpus.views import notes
from gambett.export import render
from gambett.export.html.explorer import render_explorer
from gambett.export.html.page import templates
from gambett.export.html.terms import Term
from gambett.model.reading import Game
from gambett.resolve.report.mirror import all_white_first
from gambett.text import counted, printable
from gambett.version import __version__

SIGNATURE = '<meta name="generator" content="Gambett corpus site">'
"""By this a front page is known to be one that may be written over."""

_MENU = (
    Link("The corpus", "index.html"),
    Link("Openings", "openings.html"),
    Link("Tree of games", "tree.html"),
    Link("Rules", "rules.html"),
    Link("Glossary", "glossary.html"),
)


def site_files(corpus: Collection) -> dict[str, str]:
    volumes = [Volume(corpus, work) for work in by_date(corpus.all_works)]
    addresses = {key: address for volume in volumes for key, address in volume.addresses.items()}
    games = all_white_first(game for volume in volumes for game in volume.games)
    page = partial(_page, corpus=corpus, volumes=volumes, addresses=addresses)
    terms = sorted(corpus.known_terms, key=lambda term: term.term.lower())
    files = {
        "index.html": page("index", games=games),
        "openings.html": page("openings", entries=opening_index(volumes, games)),
        "tree.html": _tree(volumes, games, addresses),
        "rules.html": page("rules"),
        "glossary.html": page("glossary", terms={Term(it.term, "").id: it for it in terms}),
    }
    for volume in volumes:
        told = [(it, tellings(corpus, volume.work, it)) for it in volume.work.passages]
        files[volume.page_file] = page("work", volume=volume, passages=told)
        menu = (_MENU[0], Link("About this work", volume.link.address), *_MENU[1:])
        files[volume.edition_file] = volume.edition.render(menu=menu)
        if volume.games:
            files[volume.pgn_file] = render([it for it in volume.readings if it.games], "pgn")
    return files


def _tree(volumes: list[Volume], games: list[Game], addresses: dict[str, str]) -> str:
    readings = [reading for volume in volumes for reading in volume.readings]
    return render_explorer(
        [replace(readings[0], games=tuple(games))],
        title="Tree of games",
        link=lambda game: addresses[game.source],
        menu=_MENU,
    )


def _page(name: str, **values: object) -> str:
    shared = templates()
    loaders = [FileSystemLoader(Path(__file__).parent / "templates"), shared.loader]
    environment = shared.overlay(loader=ChoiceLoader(list(filter(None, loaders))))
    helpers = {"notes": notes, "counted": counted, "quote": quote, "version": __version__}
    frame = {"here": f"{name}.html", "menu": _MENU, "signature": SIGNATURE}
    return printable(environment.get_template(f"{name}.html").render(**values, **helpers, **frame))
