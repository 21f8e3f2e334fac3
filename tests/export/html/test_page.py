from hashlib import sha256

import lxml.html
import pytest

import gambett
from gambett.export.html import Annotation, render_edition
from gambett.export.html.layout import shapes
from gambett.export.html.terms import Glossary
from gambett.model.document import Span
from gambett.records import replace
from gambett.resolve.report.mirror import with_white_first
from gambett.source import text_document
from tests.export.html import primer
from tests.export.html.desk import data_of
from tests.export.made import MATE, SAMPLE, TEXT, game, move, reading, span_of
from tests.support import shared_path


def parsed(*readings, **options):
    return lxml.html.fromstring(render_edition(readings, **options))


def texts(page, path):
    return [" ".join(node.text_content().split()) for node in page.xpath(path)]


def test_the_whole_text_is_set_once_and_in_order():
    page = parsed(SAMPLE)
    for badge in page.find_class("badge"):
        badge.drop_tree()
    assert " ".join(texts(page, "//article//*[@class='line']")).split() == TEXT.split()


def test_ids_are_unique_and_every_link_leads_to_one():
    page = parsed(SAMPLE, SAMPLE)
    ids = page.xpath("//@id")
    assert len(ids) == len(set(ids))
    assert {link.removeprefix("#") for link in page.xpath("//@href")} <= set(ids)
    assert not page.xpath("//@src")


def test_statuses_are_named_in_letters_and_unread_words_are_marked():
    page = parsed(SAMPLE)
    assert texts(page, "//*[@id='g1-2w']") == ["2. [a3]amb"]
    assert texts(page, "//article//a[contains(@class, 'unread')]") == ["Black frobs the wizard"]
    assert "Also possible: h3" in texts(page, "//*[@class='apparatus']")[0]


def test_the_contents_count_the_doubts():
    assert texts(parsed(SAMPLE), "//nav//li")[:2] == [
        "CHAP. I. A short mate. 3 doubts",
        "CHAP. II. A game that breaks off. 1 doubt",
    ]


def test_words_within_words_and_shared_words_are_each_marked():
    told = game(
        move("e4", "e2e4", "Black plays his King's pawn one house"),
        move("e5", "e7e5", "King's pawn"),
        move("d4", "d2d4", "King's pawn"),
    )
    links = parsed(reading(told)).xpath("//a[contains(@class, 'words')]")
    assert [(link.text_content(), link.get("data-moves")) for link in links] == [
        ("Black plays his ", "g1-1w"),
        ("King's pawn", "g1-1b g1-2w"),
        (" one house", "g1-1w"),
    ]


def test_annotations_stand_where_they_are_tied():
    annotations = [
        Annotation("Last", "After it all.", "book.txt"),
        Annotation("Tied", "One <b>.\n\nTwo.", "book.txt", span_of("gives mate")),
        Annotation("First", "Before it all."),
    ]
    page = parsed(SAMPLE, title="An Edition", annotations=annotations)
    order = texts(page, "//h1 | //article/h2 | //*[@class='subject']")
    assert [text[:9] for text in order] == [
        "An Editio",
        "First",
        "CHAP. I. ",
        "Tied",
        "CHAP. II.",
        "Last",
    ]
    assert texts(page, "//*[@class='annotation'][p='Tied']/p") == ["Tied", "One <b>.", "Two."]


def test_an_entry_keeps_the_books_colours():
    page = render_edition([reading(with_white_first(MATE))])
    assert "move: a3" in page
    assert "move: a6" not in page


def test_only_the_chosen_lines_are_set():
    document = text_document(TEXT, "book.txt", lines=(7, 9))
    page = parsed(replace(reading(), document=document))
    assert texts(page, "//article/h2") == ["CHAP. II. A game that breaks off."]


def test_a_quoted_passage_is_headed_by_its_title():
    (passage,) = gambett.translate_work("saul-1614/xix")
    page = parsed(passage)
    assert texts(page, "//article/h2") == texts(page, "//nav//li")[:1] == [passage[0].title]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("The pawn goes on, and the Knight, who stood idle\n" * 3 + "follows.", "prose"),
        ("White pawn two houses\nBlack the same\nWhite Knight to the third house", "lines"),
        ("1. P-K4       P-K4\n2. Kt-KB3     Kt-QB3", "table"),
    ],
)
def test_line_breaks_are_kept_where_they_are_meant(text, kind):
    assert [shape.kind for shape in shapes(text_document(text))] == [kind]


def test_a_term_is_found_once_in_any_letters_and_the_longest_wins():
    glossary = Glossary({word: (word, "...") for word in ("house", "mate", "blind mate")})
    text = "HOVSE, a blind Mate, houſe, warehouse"
    found = glossary.first_uses(text, Span(0, len(text)))
    assert [(text[slice(*span)], term.name) for span, term in found] == [
        ("HOVSE", "house"),
        ("blind Mate", "blind mate"),
    ]


def test_a_whole_book_is_small_and_its_games_and_doubts_are_all_placed():
    page = render_edition([gambett.translate_file(shared_path("sources/beale-1656.xml"))])
    tree = lxml.html.fromstring(page)
    assert len(page.encode()) < 3_000_000
    assert (len(tree.find_class("score")), len(tree.xpath("//svg[@role='img']"))) == (96, 1)
    by_id = data_of(page)
    data = by_id.values()
    assert sum("origin" in each for each in data) == 66
    in_doubt = [each for each in data if "entry" in each and each["status"] != "supplied"]
    assert len(in_doubt) > 30
    assert [each["id"] for each in in_doubt if "trials" not in each] == []
    warnings = [each for each in data if each.get("code") == "branch-point"]
    assert warnings
    assert all(by_id[each["move"]]["inherited"] for each in warnings)


def test_a_paragraph_that_is_not_about_chess_has_no_terms():
    text = "Sold at his house in the Strand."
    assert not list(Glossary({"house": ("house", "...")}).first_uses(text, Span(0, len(text))))


def test_a_file_with_no_title_goes_by_its_name_without_its_folders():
    page = gambett.render(gambett.translate("1. P-K4", name="library/old/letter.txt"), "html")
    assert "<title>letter.txt</title>" in page


def test_a_game_whose_parent_is_not_in_the_page_still_names_it():
    whole = primer.reading()
    page = parsed(replace(whole, games=whole.games[3:]))
    assert texts(page, "//*[@class='remark']") == ["From Gambett III, after 5. Nf3."]


def test_of_two_games_with_one_title_the_parent_is_that_with_the_moves():
    whole = primer.reading()
    first, second, third, *_ = whole
    page = parsed(replace(whole, games=(first, replace(third, title=first.title), second)))
    assert page.xpath("//*[contains(@class, 'origin')]/a/@href") == ["#g1-3w"]


def test_the_colophon_names_the_version_the_source_and_the_corrections(tmp_path):
    book, errata = tmp_path / "book.txt", tmp_path / "errata.yaml"
    book.write_text("1. P-K3 P-K4")
    errata.write_text("- {line: 1, text: P-K3, move: e4, reason: A misprint.}")
    (colophon,) = texts(parsed(gambett.translate_file(book, corrections=errata)), "//footer")
    assert f"Gambett {gambett.__version__}." in colophon
    for path in (book, errata):
        assert f"{path.name}, SHA-256 {sha256(path.read_bytes()).hexdigest()}" in colophon
