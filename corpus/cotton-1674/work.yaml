format_version: 2
author: Charles Cotton
title: The Compleat Gamester
year: 1674
place: London
imprint: Printed by A. M. for R. Cutler
identifiers:
  Wing: C6382
  ESTC: R23124
  TCP: A34637
note: >-
  A handbook of many games, attributed to Cotton. Only chapter V, pages 51 to 79, is on chess, and
  much of it follows Saul. Whether Cotton had Saul's book of 1614 or some text between the two is
  not established here. The imprint and the numbers follow the header of the EEBO-TCP
  transcription, which was made from Harvard's copy.

sources:
  - file: cotton-1674.xml
    sha256: 56bdc941d3e1610b1b989d027d85ee82b06aa65bdd8183950fd537ed6680aac5
    url: https://github.com/textcreationpartnership/A34637
    origin: >-
      A34637.xml, the whole book, transcribed by the Text Creation Partnership (EEBO-TCP Phase 1,
      2003). The corpus points to its lines and does not quote it.
    terms: CC0 1.0.

layers:
  passages: Stand-off. A language model chose and titled them.
  readings: >-
    Produced by the translator from the EEBO-TCP file, under this work's rules. They agree with a
    model-labelled reading of the text, and have not been collated with the book by a person.
  openings: Model-labelled.
  debts: Model-labelled, by comparing the texts.
  rules: Model-labelled, in the corpus's own words; each is tied to the lines that state it.
  claims: Model-labelled, in the corpus's own words; each verdict is checked on the board.
