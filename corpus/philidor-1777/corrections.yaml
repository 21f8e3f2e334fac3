# Corrections to the OCR of Philidor's Analysis (1777), for
#     gambett translate philidor-1777 --sources FOLDER
format_version: 1
by: Gambett's corpus (model-labelled)
source: philidor-1777-endings.txt
corrections:
  - {line: 190, text: "2.1", read: "", reason: A stray mark that splits the last move in two.}
  - {line: 281, squares: {}, reason: "The words that were not understood are stray marks in the margin."}
  - source: philidor-1777-ocr.txt
    line: 228
    accept: unread-words
    reason: These words foretell the promotion, and are no move.
  - source: philidor-1777-second-party.txt
    line: 465
    accept: doubtful-words
    reason: Philidor names one move for the King, and allows any other.
