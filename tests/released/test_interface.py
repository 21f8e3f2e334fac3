"""Every name, argument and flag that the manual of release 0.1.0 offers. Add, and never remove."""

import dataclasses
import inspect
from pathlib import Path

import pytest
from click.testing import CliRunner

import gambett
from gambett.cli import main
from gambett.corpus import Corpus
from gambett.export.html import Annotation, render_edition

TEXT = "White kings pawn two houses\nBlack the same"


@pytest.mark.parametrize(
    ("function", "positional", "named"),
    [
        (gambett.translate, "text", "name lines"),
        (gambett.translate_file, "path", "encoding lines"),
        (gambett.translate_work, "work", ""),
        (gambett.render, "readings format", "words"),
        (gambett.parse_move, "text", "lexicon"),
        (gambett.Game.to_pgn, "self", "words"),
        (render_edition, "readings", "title annotations"),
        (Annotation, "heading text", "source span"),
        (Corpus, "folder", "sources"),
        (Corpus.games, "self reference", ""),
        (Corpus.search, "self word", "after"),
        (Corpus.glossary, "self word", ""),
        (Corpus.show, "self reference format", ""),
        (Corpus.rules, "self topic", ""),
        (Corpus.regenerate, "self work_id", ""),
    ],
)
def test_arguments(function, positional, named):
    signature = inspect.signature(function)
    bound = signature.bind(*positional.split(), **{name: name for name in named.split()})
    assert bound.arguments == {name: name for name in f"{positional} {named}".split()}


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        (gambett.Reading, "games diagnostics document"),
        (gambett.Game, "source title fen result moves complete dialect tags span"),
        (gambett.Move, "san uci status candidates explanation text line page span"),
        (gambett.Move, "comment ruling inherited variations"),
        (gambett.Diagnostic, "severity code message source line column span text"),
        (gambett.Diagnostic, "candidates correction"),
        (gambett.Description, "man to takes check"),
    ],
)
def test_fields(kind, names):
    assert {field.name for field in dataclasses.fields(kind)} >= set(names.split())


def test_enums_and_errors():
    statuses = {"stated", "inferred", "ambiguous", "supplied", "emended", "decided"}
    assert set(gambett.Status) >= statuses
    assert {status for status in gambett.Status if status.certain} == {"stated", "inferred"}
    assert set(gambett.Severity) >= {"error", "warning", "note"}
    assert issubclass(gambett.InputError, gambett.GambettError)
    assert issubclass(gambett.PhraseError, gambett.GambettError)


def test_every_choice_at_once():
    (game,) = gambett.translate(
        "Black kings pawn two houses\nWhite the same",
        fen="4k3/4p3/8/8/8/8/3PP3/4K3 b - - 0 1",
        dialect="listed",
        rules="saul-1614",
        white_first=True,
        corrections=None,
        lexicon=Path(__file__).parent / "version-1/lexicon.yaml",
    )
    assert game.to_pgn(words=False).end().board().board_fen() == "4k3/3p4/8/4p3/4P3/8/8/4K3"


def test_an_edition_with_an_annotation():
    reading = gambett.translate(TEXT, name="letter")
    note = Annotation("The opening", "As in most books.", source="letter", span=reading[0].span)
    page = render_edition([reading], title="A letter", annotations=[note])
    assert page.index("<title>A letter") < page.index("Black the same") < page.index("As in most")


def test_the_corpus():
    corpus = Corpus()
    assert corpus.work("saul-1614").folder.name in corpus.contents()
    hits = {hit.reference: hit for hit in corpus.search(after="1. f3 e6 2. g4 Qh4#")}
    hit = hits["beale-1656/fools-mate"]
    assert (hit.ends_there, hit.in_variation) == (True, False)
    assert all(hasattr(hit, name) for name in ("title", "excerpts", "moves", "colours_swapped"))


@pytest.mark.parametrize(
    ("command", "flags"),
    [
        ("", "--version -h"),
        ("translate", "--text --lines --fen --format -o --output --output-dir --white-first"),
        ("translate", "--no-words --strict --dialect --rules --corrections --lexicon"),
        ("translate", "--encoding -j --jobs -q --quiet"),
        ("translate", "--suggest --fail-on-unsettled -v --verbose"),
        ("review", "--corrections --by --port --no-browser --lines --pages -j --jobs"),
        ("explain", "--after --fen --lexicon"),
        ("glossary", "--corpus"),
        ("corpus list", "--corpus"),
        ("corpus show", "--format -o --output --corpus --sources"),
        ("corpus search", "--after --corpus --sources"),
        ("corpus check", "--corpus --sources"),
        ("corpus rules", "--corpus"),
        ("corpus regenerate", "--corpus --sources"),
    ],
)
def test_flags(command, flags):
    manual = CliRunner().invoke(main, [*command.split(), "--help"]).output
    assert set(manual.replace(",", " ").split()) >= set(flags.split())
