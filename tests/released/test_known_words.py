"""A lexicon file may name any word that release 0.1.0 knew, so none of them may be dropped."""

from pathlib import Path

from gambett.lexicon import standard_lexicon
from gambett.lexicon.own_file import load_lexicon

LISTED = (Path(__file__).parent / "version-1" / "known-words.txt").read_text(encoding="utf-8")
KNOWN = [word.strip() for word in LISTED.split(",")]


def test_every_released_word_is_still_known():
    assert [word for word in KNOWN if standard_lexicon().entry(word) is None] == []


def test_a_file_may_give_a_synonym_for_each(tmp_path):
    spelled = str.maketrans("0123456789", "abcdfghklm")
    own = {f"zq{number}".translate(spelled): word for number, word in enumerate(KNOWN)}
    path = tmp_path / "words.yaml"
    lines = (f'  {word}: "{known}"\n' for word, known in own.items())
    path.write_text("format_version: 1\nsynonyms:\n" + "".join(lines), encoding="utf-8")
    lexicon = load_lexicon(path)
    meant = {word: standard_lexicon().meaning(known) for word, known in own.items()}
    assert {word: lexicon.meaning(word) for word in own} == meant
