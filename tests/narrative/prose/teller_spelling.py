"""Modern words as a printer of 1614 might set them."""

import re

OLD_WORDS = {
    "back": ["backe"],
    "being": ["beeing"],
    "black": ["blacke"],
    "check": ["checke"],
    "coming": ["comming"],
    "do": ["doe"],
    "draft": ["draught"],
    "fear": ["feare"],
    "fly": ["flye", "flie"],
    "forth": ["foorth"],
    "fourth": ["fowrth"],
    "go": ["goe"],
    "guard": ["guarde", "gard"],
    "he": ["hee"],
    "himself": ["himselfe"],
    "king": ["kinge"],
    "own": ["owne"],
    "pawn": ["pawne"],
    "play": ["playe"],
    "playeth": ["plaieth"],
    "queen": ["queene"],
    "retreat": ["retreate", "retrait"],
    "rook": ["rooke"],
    "shall": ["shal"],
    "she": ["shee"],
    "third": ["thirde"],
    "white": ["whyte"],
}


def old_spelling(text, rng):
    return re.sub(r"([A-Za-z]+)('s)?", lambda word: _respell(*word.groups(), rng), text)


def _respell(word, possessive, rng):
    old = rng.choice([word.lower(), *OLD_WORDS.get(word.lower(), []) * 2])
    if possessive:
        old = re.sub("y$", "ie", old) + "s"
    old = re.sub("^u", "v", re.sub("(?<=.)v", "u", old))
    return old.capitalize() if word[0].isupper() and old[0] != "s" else re.sub("s(?=.)", "ſ", old)
