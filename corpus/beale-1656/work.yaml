format_version: 2
author: Gioachino Greco
translator: Francis Beale
title: The Royall Game of Chesse-Play
year: 1656
place: London
imprint: Printed for Henry Herringman
identifiers:
  Wing: G1810
  ESTC: R23418
  TCP: A41975
note: >-
  Seven chapters on the rules, a list of laws, two mates and 94 gambetts. The title page gives the
  games to "Biochimo", that is, to Greco, under whose name the catalogues enter the book. The
  imprint and the numbers follow the header of the EEBO-TCP transcription, which was made from
  Princeton University Library's copy.

sources:
  - file: beale-1656-chapters.txt
    sha256: 46e66460154c3f7c847a28b49c421c4955d4fd3cc253bdf88265f1be45b30452
    origin: >-
      Chapters I to VII as plain text, as given to the project. "[...]" marks letters that could not
      be read.
    terms: Public domain.
  - file: beale-1656.xml
    sha256: f3524c1c2cd27feb68a3329544be5a7fc8b87d500112f387eec469517af93c04
    url: https://github.com/textcreationpartnership/A41975
    origin: >-
      A41975.xml, the whole book, transcribed by the Text Creation Partnership (EEBO-TCP Phase 1,
      2007). The corpus points to its lines and does not quote it.
    terms: CC0 1.0.

layers:
  passages: >-
    The chapters are quoted exactly; a language model chose and titled the passages. The games are
    stand-off, and follow the divisions of the EEBO-TCP file.
  readings: >-
    Produced by the translator from the EEBO-TCP file, under this work's rules and with its
    corrections. They are checked by replay, and have not been collated with the book by a person.
  corrections: Model-labelled; each entry gives its reason, and says if it is one of Beale's errata.
  rules: Model-labelled; each is tied to the words or the lines that state it.
  claims: Model-labelled; each verdict is checked on the board.
  openings: Model-labelled.
  debts: Model-labelled, by comparing the texts.
