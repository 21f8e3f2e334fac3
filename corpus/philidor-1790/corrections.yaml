# Corrections to the OCR of Philidor's Analysis (1790), for
#     gambett translate philidor-1790 --sources FOLDER
format_version: 1
by: Gambett's corpus (model-labelled)
source: philidor-1790-first-gambit.txt
corrections:
  - {line: 62, text: af, read: one, reason: The word for a single step is spoiled.}
  - line: 153
    text: Bl
    to_line: 177
    moves: >-
      19. Rxg3 fxe4 20. Bxg8 Bxf3 21. Nxf3 exf3 22. Bf7 Rf8 23. Rxf3 Kc7 24. Kd2 c5 25. Bh5 Rxf3
      26. Bxf3
    reason: The OCR has shuffled this page's lines. The move numbers and the board give their order.
  - line: 234
    text: Wh
    to_line: 255
    moves: 12. Qxf3 Bg4 13. Qe3 Bh6 14. Nf4 c6 15. Bd2 Bxf4 16. Qxf4 d5 17. Bd3 Nxe4
    reason: The OCR has shuffled and cut this page's lines. The board supplies the lost men.
  - {line: 323, text: E, read: B, reason: "The OCR's E is a B: no other letter of a man is like it."}
