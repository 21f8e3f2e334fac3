format_version: 2
author: Damiano
title: The Pleasaunt and Wittie Playe of the Cheasts Renewed
year: 1562
place: London
imprint: Printed by Rouland Hall for James Rowbothum
identifiers:
  STC: 6214
  ESTC: S105152
  TCP: A19788
note: >-
  Damiano's Italian treatise, put into English from a French version. It goes by the name of James
  Rowbothum, who published it and says in his dedication that he is not the translator. The imprint
  and the numbers follow the header of the EEBO-TCP transcription, which was made from the
  Huntington Library's copy.

sources:
  - file: rowbothum-1562.xml
    sha256: e139239323663f36d8da1c7c63790f12425268376d7d243adcbc518070281c57
    url: https://github.com/textcreationpartnership/A19788
    origin: >-
      A19788.xml, transcribed by the Text Creation Partnership (EEBO-TCP Phase 1, 2009). The corpus
      points to its lines and does not quote it.
    terms: CC0 1.0.

layers:
  passages: >-
    Stand-off, following the divisions of the EEBO-TCP file. The titles are model-labelled.
  readings: >-
    Produced by the translator from the EEBO-TCP file, under today's rules and with the corrections.
    They are checked by replay, and have not been collated with the book by a person. The prose
    branches often and has a displaced page, so these are the least certain games in the corpus.
  corrections: Editorial and model-labelled; each entry gives its reason.
  openings: Model-labelled.
