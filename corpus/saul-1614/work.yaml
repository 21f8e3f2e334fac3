format_version: 2
author: Arthur Saul
title: The Famous Game of Chesse-play
year: 1614
place: London
imprint: Printed by Thomas Snodham for Roger Jackson
identifiers:
  STC: 21772
  ESTC: S116800
  TCP: A11524
note: >-
  The title page gives the author as A. S.; the dedication is signed in full. The printer's name is
  from the STC. The imprint and the numbers follow the header of the EEBO-TCP transcription, which
  was made from the Huntington Library's copy.

sources:
  - file: saul-1614-modernised.txt
    sha256: 424a01ae72bd404d9b179f8834d6b02668fc3d8126d52ed42fcb419f60f91414
    origin: >-
      The whole book with its spelling modernised by machine, as given to the project. The machine
      made slips, which the quotations keep: "stolen" for stale, "seethe" for seeth, "than" for
      then, "draft" for draught. For Saul's own spelling, cite the EEBO-TCP file.
    terms: Public domain.
  - file: saul-1614.xml
    sha256: 0d14ccd218035e717b53294083ac2c827f1cca67ccf8867c7d869d0897ff1538
    url: https://github.com/textcreationpartnership/A11524
    origin: >-
      A11524.xml, transcribed in the original spelling by the Text Creation Partnership (EEBO-TCP
      Phase 1, 2007). The corpus points to its lines and does not quote it.
    terms: CC0 1.0.

layers:
  passages: Quoted exactly from the modernised text. A language model chose and titled them.
  games: Model-labelled from the text, apart from the translator, and checked by replay.
  rules: Model-labelled; each is tied to the words that state it.
  claims: Model-labelled; each verdict is checked on the board.
  openings: Model-labelled.
  debts: Model-labelled, by comparing the texts.
