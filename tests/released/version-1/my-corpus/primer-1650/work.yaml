format_version: 1
author: Anonymous
title: A Primer of Chess
year: 1650
sources:
  - file: primer.txt
    sha256: c55414d43e09f982880b507fc2ab8777df6980a49106420ea81497953bc17836
    origin: Made up for this page.
    terms: CC0 1.0.
layers:
  passages: Quoted exactly.
  games: Read from the text.
  readings: Produced by the translator.
  rules: Read from the text.
  claims: Read from the text.
  corrections: From the errata.
