import re
from dataclasses import replace

import pytest

from gambett.corpus.checks.glossary import unglossed_names
from tests.support import ROOT

E5 = "      - san: e5\n        words: doth the like\n"
GUARDS = "    guards:\n      man: The King's Bishop\n      men: [the King's Pawn]\n"
CHILD = "  - {passage: gambit, parent: %s, inherited: %s, moves: [{san: Nf3, line: 4}]}\n"
DRAW = "  - {topic: stalemate, says: No., passage: laws, words: stale, sets: {stalemate: draw}}\n"

FAULTS = [
    ("bad-yaml", "rules", "{stalemate: giver-loses}", "{stalemate: giver-loses"),
    ("schema", "games", "opening: Open", "openning: Open"),
    ("schema", "rules", "giver-loses", "giver-wins"),
    ("schema", "work", "year: 1650\n", ""),
    ("newer-format", "claims", "format_version: 1", "format_version: 2\nnew_key: 1"),
    ("unknown-file", "claim.yaml", "", "format_version: 1\n"),
    ("undescribed-layer", "work", "  rules: Read from the text.\n", ""),
    ("duplicate-id", "passages", "", "  - {id: laws, title: T, source: primer.txt, lines: 2}\n"),
    ("duplicate-id", "glossary", "", "  - {term: House, meaning: Again.}\n"),
    ("unknown-work", "glossary", "work: primer-1650", "work: primer"),
    ("unknown-source", "passages", "primer.txt\n    lines: 2", "other.txt\n    lines: 2"),
    ("unknown-passage", "rules", "passage: laws", "passage: law"),
    ("unknown-topic", "rules", "topic: stalemate", "topic: stale"),
    ("unknown-parent", "games", "", CHILD % ("gambit", "e4 e5")),
    ("not-inherited", "games", "", CHILD % ("opening", "e4 e6")),
    ("wrong-checksum", "primer.txt", "loseth", "winneth"),
    ("misquoted", "passages", "Pawn. He", "Pawn; He"),
    ("misquoted", "passages", "lines: 2", "lines: 3"),
    ("words-not-found", "games", "doth the like", "does the like"),
    ("words-not-found", "rules", "    words: He that giveth a stale loseth\n", ""),
    ("words-not-found", "claims", "[the King's Pawn]", "[the King's Knight's Pawn]"),
    ("words-not-found", "glossary", "passage: opening", "source: primer.txt, line: 2"),
    ("words-repeated", "games", "doth the like", "King"),
    ("no-game", "passages", "lines: 2\n", "lines: 2\n    tells_game: true\n"),
    ("bad-position", "games", "    moves:", "    fen: 8/8/8/8/8/8/8/8 w - - 0 1\n    moves:"),
    ("illegal-move", "games", "san: e5", "san: e4"),
    ("illegal-move", "games", "san: e5", "san: '--'"),
    ("illegal-move", "games", E5, E5 + "        variations: [[{san: Ke7, words: like}]]\n"),
    ("wrong-san", "games", "san: e5", "san: e5+"),
    ("wrong-candidates", "games", E5, E5 + "        candidates: [e5, e6]\n"),
    (
        "wrong-candidates",
        "games",
        E5,
        E5 + "        status: ambiguous\n        candidates: [e6, d6]\n",
    ),
    ("wrong-candidates", "games", E5, E5 + "        candidates: [any]\n"),
    ("translation-differs", "games", "san: e5", "san: e6"),
    ("translation-differs", "games", E5, ""),
    ("translation-differs", "games", E5, E5 + "      - {san: Nf3, words: himself}\n"),
    ("translation-differs", "games", E5, E5 + "        status: supplied\n"),
    ("translation-differs", "games", "doth the like", "the fourth house"),
    ("stale-reading", "readings", "san: Nf6", "san: Nh6"),
    ("stale-reading", "readings", "san: Nf6", "san: Nf6, status: emended"),
    ("conflicting-rules", "rules", "", DRAW),
    ("untestable-claim", "claims", "man: The King's Bishop", "man: Pawn"),
    ("untestable-claim", "claims", GUARDS, "    play: {then: [{every: Ke2}, {no: any}]}\n"),
    ("untestable-claim", "claims", GUARDS, "    play: {after: e5 e5, then: [{no: any}]}\n"),
    ("wrong-verdict", "claims", "holds: true", "holds: false"),
    ("wrong-verdict", "claims", GUARDS, GUARDS + "      only: true\n"),
    ("glossary-drift", "glossary", "reads_as: square", "reads_as: rook"),
    ("glossary-drift", "glossary", "    reads_as", "    spellings: [hovel]\n    reads_as"),
    ("not-attested", "glossary", "the fourth house", "his own Pawn"),
]
HISTORY_FAULTS = [
    ("schema", "work", "format_version: 2", "format_version: 1"),
    ("schema", "readings", "format_version: 2", "format_version: 1"),
    ("newer-format", "work", "format_version: 2", "format_version: 3"),
    ("schema", "openings", ", moves: 1. e4 e5}", "}"),
    ("schema", "debts", "saul-1614/xviii", "saul-1614"),
    ("undescribed-layer", "work", "  debts: By comparing the texts.\n", ""),
    ("bad-opening", "openings", "1. e4 e5}", "1. e4 e4}"),
    ("bad-opening", "openings", "moves: 1. e4 e5}", "fen: 8/8/8/8/8/8/8/8}"),
    ("bad-opening", "openings", "", "  - {name: Again, moves: e4 e5 Nf3 Nf6}\n"),
    ("unused-opening", "openings", "1. e4 e5}", "1. e4 e6}"),
    ("unknown-work", "debts", "saul-1614/", "saul-1615/"),
    ("unknown-passage", "debts", "/xviii", "/xxx"),
    ("unknown-passage", "debts", "passage: knights", "passage: rooks"),
    ("later-original", "debts", "saul-1614/xviii", "philidor-1777/game-1"),
]
TESTED_APART = {"unreadable-file", "line-outside-passage", "wrong-result", "untranslatable"}


def codes(own):
    return {fault.code for fault in own.open().check().faults}


def test_the_manuals_example_is_sound(own):
    report = own.open().check()
    assert (report.faults, report.skipped, report.ok) == ((), (), True)
    assert report.summary == (
        "checked 1 work, 3 passages, 2 games, 1 rule, 1 claim, 1 term: no faults"
    )


@pytest.mark.parametrize(("code", "file", "old", "new"), FAULTS, ids=[row[0] for row in FAULTS])
def test_a_fault_is_caught_and_nothing_else_is_blamed(own, code, file, old, new):
    own.edit(file, old, new)
    assert codes(own) == {code}


@pytest.mark.parametrize(("code", "file", "old", "new"), HISTORY_FAULTS)
def test_a_fault_in_the_openings_or_the_debts(sequel, code, file, old, new):
    sequel.edit(file, old, new)
    assert codes(sequel) == {code}


def test_the_manual_lists_exactly_the_codes_that_are_tested():
    table = (ROOT / "docs" / "corpus.md").read_text(encoding="utf-8").partition("| Code |")[2]
    cells = " ".join(re.findall(r"^\| ([^|]+) \|", table, re.M))
    tested = {row[0] for row in FAULTS + HISTORY_FAULTS} | TESTED_APART
    assert set(re.findall(r"`([a-z-]+)`", cells)) == tested


def test_a_work_without_its_bibliography(own):
    own.path("work").unlink()
    assert codes(own) == {"unreadable-file"}


def test_a_stand_off_move_outside_its_passage(own):
    own.edit("readings", "line: 4", "line: 2")
    assert codes(own) == {"line-outside-passage", "stale-reading"}


def test_the_result_is_judged_under_the_works_own_rules(own):
    stale = "fen: 7k/8/5K2/6Q1/8/8/8/8 w - - 0 1, moves: [{san: Qg6, line: 4}]"
    own.edit("games", "", f"  - {{passage: gambit, result: 1/2-1/2, {stale}}}\n")
    assert codes(own) == {"wrong-result"}
    own.edit("games", "1/2-1/2", "0-1")
    assert codes(own) == set()


def test_a_broken_corrections_file(own):
    own.edit("work", "", "  corrections: By the editor.\n")
    own.edit("corrections", "", "format_version: 1\ncorrections: 3\n")
    assert codes(own) == {"untranslatable"}


def test_a_broken_lexicon_file(own):
    (own.folder / "lexicon.yaml").write_text("format_version: 1\nspelings: {}\n")
    assert codes(own) == {"untranslatable"}


def test_every_fault_is_reported_with_its_place(own):
    own.edit("games", "san: e5", "san: e4")
    own.edit("claims", "holds: true", "holds: false")
    places = [(fault.path.name, fault.line) for fault in own.open().check().faults]
    assert places == [("claims.yaml", 3), ("games.yaml", 9)]


def test_without_its_source_a_work_is_checked_as_far_as_it_can_be(own, tmp_path):
    own.edit("readings", "san: Nf6", "san: Nh6")
    (tmp_path / "books").mkdir()
    own.path("primer.txt").rename(tmp_path / "books" / "as-downloaded.txt")
    report = own.open().check()
    assert (report.ok, report.skipped) == (True, ("primer.txt",))
    report = own.open(sources=tmp_path / "books").check()
    assert ([fault.code for fault in report.faults], report.skipped) == (["stale-reading"], ())


def test_a_reworded_note_is_no_fault(own):
    own.edit("readings", "san: Nf6", "san: Nf6, note: As an earlier release put it")
    assert codes(own) == set()


def test_a_name_in_the_lexicon_needs_an_entry_in_the_glossary(shipped):
    terms = [term for term in shipped.glossary() if term.term != "Duke"]
    terms = [replace(term, synonyms=()) if term.term == "horseman" else term for term in terms]
    assert {"duke", "horse"} <= set(unglossed_names(terms))
