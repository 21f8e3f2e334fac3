"""Writes what a grammar made of some words as `grammar/en/examples.yaml` does."""

from dataclasses import MISSING, fields, is_dataclass

import chess
from lark import Tree
from msgspec import Struct, structs

from gambett.model.description import File, House, Kind, Man
from gambett.narrative.setups.squares import squares_of
from gambett.parse.setups.phrases import Placing
from gambett.records import is_a_record

LETTERS = dict(zip(Kind, "PNBRQK", strict=True))


def facts(value):
    """Each field that is not at its default, by name: `man N, to own KB6, check`."""
    if isinstance(value, Tree):  # A rule to which only the grammars that import it give a meaning.
        return ", ".join(_brief(child) or child.type.lower() for child in value.children)
    if not _is_a_record(value):
        return _brief(value)
    return ", ".join(name if it is True else f"{name} {_brief(it)}" for name, it in _said(value))


def phrase_facts(phrase):
    """Its kind, and then what it means: `DISTANCE, houses 2`."""
    meaning = "" if phrase.value is None else facts(phrase.value)
    return ", ".join(filter(None, (phrase.kind, meaning)))


def clause_facts(clause):
    """Its rule, the words in each role, and the kind of each other phrase."""
    roles = [
        ("leads", clause.leads),
        ("subject", clause.subject.tokens if clause.subject else ()),
        ("helpers", clause.helpers),
        ("verb", [clause.verb] if clause.verb else ()),
        *(("object", each.tokens) for each in clause.objects),
    ]
    filled = (_words(role, *(t.printed for t in tokens)) for role, tokens in roles if tokens)
    return ", ".join(filter(None, (clause.rule, *filled, *(p.kind for p in clause.phrases))))


def _is_a_record(value):
    return is_a_record(value) or hasattr(value, "_fields")


def _said(record):
    if isinstance(record, Struct):
        defaults = {field.name: field.default for field in structs.fields(record)}
    elif is_dataclass(record):
        defaults = {field.name: field.default for field in fields(record)}
    else:
        defaults = dict.fromkeys(record._fields, MISSING) | record._field_defaults
    for name, default in defaults.items():
        if (value := getattr(record, name)) not in (default, None):
            yield name, value


def _brief(value):
    if isinstance(value, Man):
        letters = _file(value.file) + _letter(value.wing) + _letter(value.kind) or "any"
        return _words(
            value.side,
            letters,
            value.at and f"at {_brief(value.at)}",
            value.last_moved and "again",
            value.doubled,
        )
    if isinstance(value, House):
        return _words(value.side, f"{_file(value.file) or '?'}{value.rank or '?'}")
    if _is_a_record(value):
        return _words(*(name if it is True else _brief(it) for name, it in _said(value)))
    if isinstance(value, tuple):
        return (" + " if _is_a_record(value[0]) else " ").join(map(_brief, value))
    return str(value)


def _file(file):
    if file == File():
        return "*"
    return _letter(file.wing) + _letter(file.man) + "*" * file.movers_wing if file else ""


def _letter(kind_or_wing):
    return LETTERS[Kind(kind_or_wing)] if kind_or_wing else ""


def _words(*words):
    return " ".join(str(word) for word in words if word)


def setup_facts(meaning):
    """A placing is written as the squares that it may be for White."""
    if not isinstance(meaning, Placing):
        stated = ((name, value) for name, value in meaning._asdict().items() if value is not None)
        return ", ".join(f"{name} {value}".lower() for name, value in stated if value != "")
    kinds = meaning.man.kinds if meaning.man else (Kind.PAWN,)
    squares = map(chess.square_name, squares_of(meaning.house, kinds, chess.WHITE))
    return f"{kinds[-1] if meaning.man else 'another'} {' '.join(squares)}"
