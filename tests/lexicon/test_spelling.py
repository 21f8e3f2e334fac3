import pytest

from gambett.lexicon import standard_lexicon

SPELLINGS = {
    "king": ["Kyng", "kinges", "KINGS", "king's", "Kynge"],
    "bishop": ["Biſhop", "Bishoppe", "byſhops"],
    "pawn": ["Pawne", "paune", "Pavvn"],
    "queen": ["Queene", "quenes", "qu"],
    "white": ["VVhite", "whyte"],
    "move": ["moue", "moueth", "mouing"],
    "give": ["giueth", "geue", "gaue"],
    "from": ["frō"],
    "that": ["yt"],
    "with": ["wt"],
    "unless": ["vnlesse"],
    "check": ["checke", "checkt"],
    "draught": ["draft", "draughtes"],
}


@pytest.mark.parametrize(
    ("word", "printed"), [(word, each) for word, some in SPELLINGS.items() for each in some]
)
def test_old_spellings_find_their_word(word, printed):
    assert standard_lexicon().headword(printed) == word


@pytest.mark.parametrize("printed", ["3d", "3rd", "3D", "third", "thyrde"])
def test_ordinals(printed):
    assert standard_lexicon().meaning(printed) == ("ORDINAL", "3")


def test_took_is_no_rook():
    assert standard_lexicon().headword("took") == "take"


@pytest.mark.parametrize(
    ("printed", "words"),
    [("b•ſhop", ["bishop"]), ("houfe", ["house"]), ("kingspawn", ["king", "pawn"])],
)
def test_damaged_words_have_guesses(printed, words):
    assert [entry.word for entry in standard_lexicon().guesses(printed)[0]] == words


def test_a_strange_word_has_none():
    assert standard_lexicon().guesses("xylophone") == []
