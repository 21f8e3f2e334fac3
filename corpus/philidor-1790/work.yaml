format_version: 2
author: François-André Danican Philidor
title: Analysis of the Game of Chess, a later edition
year: 1790
note: >-
  Only some pages are here: the first gambit and four of its seven back games. The file has no title
  page, and the year has not been checked. Philidor first published the Analysis in French in 1749.

sources:
  - file: philidor-1790-first-gambit.txt
    sha256: 795abf8ceb438cd18a2e1b734755538208e428a6f81e19ddbddd6290be250a48
    origin: >-
      Scans 76 to 87, 89 and 90, copied out of HathiTrust's OCR, which is poor here. The copy has
      not been compared with HathiTrust's own text, which is unlikely to have this checksum.
    terms: Public domain.

layers:
  passages: Stand-off, following the book's headings. A language model titled them.
  readings: >-
    Produced by the translator from the OCR, under today's rules and with the corrections. They
    agree with a model-labelled reading of the text, and have not been collated with the book by a
    person.
  corrections: Editorial and model-labelled; each entry gives its reason.
  openings: Model-labelled.
