format_version: 2
author: Anonymous
title: A Sequel to the Primer
year: 1700
sources:
  - file: sequel.txt
    sha256: 5997d90e70ccb0da00a060bf7440b4233395a5ddc78b3e67d2628598115fdd1a
    origin: Made up for the tests.
    terms: CC0 1.0.
layers:
  passages: Stand-off.
  readings: Produced by the translator.
  openings: Named by the editor.
  debts: By comparing the texts.
