format_version: 2
author: François-André Danican Philidor
title: Analysis of the Game of Chess
year: 1777
note: >-
  Only some pages are here: the first two games with their back games, and three endings. Philidor
  first published the Analysis in French in 1749, so its lines are older than this edition. The
  files have no title page, and the title and the year have not been checked against one.

sources:
  - file: philidor-1777-ocr.txt
    sha256: 7822eb6b9f8edbc2b83693ec0f5f14bd77f0f33fb306354b3946e97e16050826
    origin: >-
      Pages 2 to 26, less most pages of notes, copied out of HathiTrust's OCR. The copy has not been
      compared with HathiTrust's own text, which is unlikely to have this checksum.
    terms: Public domain.
  - file: philidor-1777-second-party.txt
    sha256: 3392e3606b50a4738e79bc5671d7a01a9ddda5fd214bac76a9be30d366269fcf
    origin: Pages 18 to 31, copied out in the same way.
    terms: Public domain.
  - file: philidor-1777-endings.txt
    sha256: c7194c0067e511ded58c2ced82cad32e14e8eece7893a7e53ed1c65c696a8de6
    origin: Pages 261 to 267 and 274 to 276, copied out in the same way.
    terms: Public domain.

layers:
  passages: Stand-off, following the book's headings. A language model titled them.
  readings: >-
    Produced by the translator from the OCR, under today's rules and with the corrections. They
    agree with a model-labelled reading of the text, and have not been collated with the book by a
    person.
  corrections: Editorial and model-labelled; each entry gives its reason.
  openings: Model-labelled.
