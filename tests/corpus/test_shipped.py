"""The corpus that ships. Expected moves and verdicts are from the books, not the translator."""

import io
import re
import subprocess
import sys

import chess.pgn
import pytest
import yaml

import gambett
from gambett.corpus import Corpus, rule_names, rules_named, work_documents
from gambett.export.html.terms import glossary_meanings
from gambett.export.san import san_line
from gambett.model.rules import MODERN
from gambett.resources import CORPUS_DIR
from gambett.source import open_document
from tests.support import ROOT, shared_path

SAUL = {
    "i": "1... e6 2. a3 Qf6 3. [a4] Bc5 4. [a5] (4. e3) 4... Qxf2#",
    "xi": "1... f6 2. e3 g5 3. Qh5#",
    "xviii": "1. e4 e5 2. Nf3 Nf6 3. Nxe5 Nxe4 4. Qe2 [Nf6] 5. Nc6+ [Be7] 6. Nxd8",
    "xix": "1. e4 e5 2. Nf3 d6",
    "xx": "1. e4 e5 2. Nf3 Nf6 3. Nxe5 Nxe4 4. d3 [Nf6] 5. [Be2]",
    "xxi": "1... e5 2. e4 Nf6 3. Qe2",
}


def test_it_is_sound(shipped):
    assert [str(fault) for fault in shipped.check().faults] == []


def test_it_agrees_with_its_sources():
    report = Corpus(sources=shared_path("sources")).check()
    assert ([str(fault) for fault in report.faults], report.skipped) == ([], ())


def test_sauls_six_games(shipped):
    games = {game.source: san_line(game) for game in shipped.games("saul-1614")}
    assert games == {f"saul-1614/{chapter}": line for chapter, line in SAUL.items()}


def test_beales_96_are_whole_and_66_go_on_from_another(shipped):
    readings = [game for game in shipped.work("beale-1656").readings if game.part == 1]
    assert len(readings) == 96
    assert all(game.complete for game in readings)
    assert sum(bool(game.parent) for game in readings) == 66


def test_only_the_knights_count_fails(shipped):
    failing = {(w.id, claim.id) for w in shipped.works for claim in w.claims if not claim.holds}
    assert failing == {
        ("saul-1614", "knights-advanced"),
        ("beale-1656", "knight-advanced"),
        ("cotton-1674", "knights-advanced"),
    }


@pytest.mark.parametrize(
    ("work", "files"),
    [
        ("beale-1656", "readings.yaml"),
        ("rowbothum-1562", "readings.yaml"),
        ("cotton-1674", "[!w]*.yaml"),  # work.yaml gives the imprint.
        ("philidor-1777", "*.yaml"),
        ("philidor-1790", "*.yaml"),
    ],
)
def test_stand_off_annotation_holds_no_run_of_the_books_words(shipped, work, files):
    def runs(text):
        words = re.findall(r"[\w']+", text.replace("ſ", "s").lower())
        return set(zip(*(words[shift:] for shift in range(6)), strict=False))

    ours = " ".join(path.read_text(encoding="utf-8") for path in (CORPUS_DIR / work).glob(files))
    for source in {passage.source for passage in shipped.work(work).passages if not passage.text}:
        book = open_document(shared_path(f"sources/{source}"))
        assert not runs(ours) & runs(book.quote(book.window))


def test_cotton_and_philidor_agree_with_the_references(shipped):
    compared = 0
    for name in ("cotton", "philidor-games", "philidor-endings", "philidor-ocr"):
        pgn = io.StringIO(shared_path(f"references/{name}.pgn").read_text(encoding="utf-8"))
        while reference := chess.pgn.read_game(pgn):
            source, (first, last) = (
                reference.headers["Source"],
                reference.headers["Lines"].split("-"),
            )
            (game,) = (
                game
                for work in shipped.works
                for passage in work.passages
                if passage.source == source and int(first) <= passage.lines.last <= int(last)
                for game in shipped.games(f"{work.id}/{passage.id}")
            )
            assert game.fen == reference.board().fen()
            for move, node in zip(game.moves, reference.mainline(), strict=True):
                marks = " ".join(node.comments)
                is_open = "[%or *]" in marks and not move.status.certain
                assert is_open or move.uci == node.uci(), (game.source, move.san)
                assert not ("[%flag]" in marks and move.status.certain)
            compared += 1
    assert compared == 17


def test_the_back_games_of_philidors_first_game(shipped):
    """No reference has these two. The moves are read from the text."""
    (first,), (second,) = (shipped.games(f"philidor-1777/game-1-back-{n}") for n in (1, 2))
    assert san_line(first).endswith(
        "12. dxe5 Bxe3 13. Qxe3 Be6 14. Nf4 Qe7 15. Nxe6 Qxe6 16. O-O Nd7 17. f4 g6 18. h3 Ng7 "
        "19. g4 c5 20. Ne2 d4 21. Qd2 Nb6 22. Ng3 Nd5 23. Rae1 Ne3 24. Rxe3 dxe3 25. Qxe3 Qxa2 "
        "26. f5 Qxb2 27. f6 Ne8 28. g5 Qd4 29. Qxd4 cxd4 30. e6 Nd6 31. Ne4 Nf5 32. Rxf5 gxf5 "
        "33. Nd6 [f4] 34. e7 Rfb8 35. Bc4+ Kh8 36. Nf7+ [Kg8] 37. Nd8+ [Kh8] 38. e8=Q#"
    )
    assert san_line(second).endswith(
        "37. e6+ Kf8 38. Ra1 Rb1+ 39. Rxb1 Nxb1 40. Kh2 Nc3 41. Nf4 Ne4 42. Nxd5 Rg5 43. e7+ Kf7 "
        "44. Be6+ Kxe6 45. e8=Q+"
    )


def test_every_game_has_an_opening_that_says_who_named_it(shipped):
    tags = {game.source: game.tags for game in shipped.games()}
    assert {(bool(it["Opening"]), it["OpeningSource"]) for it in tags.values()} == {
        (True, "Model-labelled.")
    }
    assert [tags[f"beale-1656/gambett-{number}"]["Opening"] for number in (6, 7, 39)] == [
        "Giuoco Piano, Greco's Attack",
        "Giuoco Piano",
        "Latvian Gambit, with the colours reversed",
    ]


def test_a_work_gives_a_document_for_each_game_with_its_sources_lines():
    documents = work_documents("saul-1614")
    assert [document.name for document in documents] == [f"saul-1614/{key}" for key in SAUL]
    assert [document.locate(0)[0] for document in documents] == [186, 243, 265, 268, 271, 274]
    assert work_documents("saul-1614/XVIII") == [documents[2]]
    assert work_documents("saul-1615") is None


@pytest.mark.parametrize(
    ("reference", "cause"),
    [("saul-1614/xxx", "its games are in i, xi"), ("beale-1656", "textcreationpartnership/A41975")],
)
def test_a_passage_that_cannot_be_translated_says_what_can(reference, cause):
    with pytest.raises(gambett.InputError, match=cause):
        work_documents(reference)


def test_the_rules_are_the_books(own):
    assert rule_names() == ["modern", "beale-1656", "cotton-1674", "saul-1614"]
    assert rules_named("modern") is MODERN
    saul, beale = rules_named("saul-1614"), rules_named("beale-1656")
    assert (
        saul.stalemate == beale.stalemate == rules_named(str(own.work)).stalemate == "giver-loses"
    )
    assert (saul.passing_a_guard, beale.passing_a_guard) == ("needs-leave", "taken-in-passing")
    assert (saul.promotion, beale.promotion) == ("any", "queen-or-lost-piece")
    assert (saul.french_castling, beale.french_castling) == (False, True)
    cotton = rules_named("cotton-1674")
    assert (cotton.passing_a_guard, cotton.dead_game) == ("needs-leave", "bare-kings")
    with pytest.raises(gambett.InputError, match="choose modern, beale-1656, cotton-1674"):
        rules_named("saul")


def test_meanings_are_found_by_any_spelling():
    assert glossary_meanings()["draft"][0] == "draught"
    checked = {word.lower(): (t.term, t.meaning) for t in Corpus().glossary() for word in t.words}
    assert glossary_meanings() == checked


def test_translating_a_passage_loads_little_of_the_corpus_package():
    script = "import gambett, sys; gambett.translate_work('saul-1614/xix'); print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert "gambett.corpus.loading.work" in run.stdout.split()
    assert "gambett.corpus.api" not in run.stdout.split()


def test_the_citation_names_this_release():
    citation = yaml.safe_load((ROOT / "CITATION.cff").read_text(encoding="utf-8"))
    assert citation["version"] == gambett.__version__
