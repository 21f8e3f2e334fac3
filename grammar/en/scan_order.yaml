# The log-odds that each group of traits adds to a way for a scanned game to go on, before anything
# is known of its book. benchmarks/fit_order.py makes this file, and order/traits.py has the traits.
format_version: 1
weights:
  choice end: 0.3
  choice end, lost False: 0.7
  choice end, lost True: -0.9
  choice end, rows_above 0: 0.7
  choice end, rows_above 1: 0.1
  choice end, rows_above 2: -0.4
  choice end, rows_above 3: -0.7
  choice end, rows_left 0: 1.3
  choice end, rows_left 1: 0.5
  choice end, rows_left 2: -0.5
  choice end, rows_left 3: -1.1
  choice end, short False: 0.8
  choice end, short True: -1.1
  choice end, side first: -0.1
  choice end, side first, next_label last: 0.3
  choice end, side first, next_label last, own_labelled False: 0.1
  choice end, side first, next_label last, own_labelled True: 0.2
  choice end, side first, next_label letters: -0.3
  choice end, side first, next_label letters, own_labelled False: -0.4
  choice end, side first, next_label letters, own_labelled True: 0.1
  choice end, side first, next_label like: 0.2
  choice end, side first, next_label like, own_labelled False: 0.4
  choice end, side first, next_label like, own_labelled True: -0.2
  choice end, side first, next_label next: -0.3
  choice end, side first, next_label next, own_labelled False: -0.2
  choice end, side first, next_label next, own_labelled True: -0.1
  choice end, side first, next_label none: -0.4
  choice end, side first, next_label none, own_labelled False: -0.2
  choice end, side first, next_label none, own_labelled True: -0.2
  choice end, side first, next_label nothing: 0.2
  choice end, side first, next_label nothing, own_labelled False: 0.1
  choice end, side first, next_label nothing, own_labelled True: 0.1
  choice end, side first, next_label other: 0.5
  choice end, side first, next_label other, own_labelled False: 0.5
  choice end, side first, next_label part: -0.4
  choice end, side first, next_label part, own_labelled False: -0.9
  choice end, side first, next_label part, own_labelled True: 0.5
  choice end, side first, next_label right: 0.2
  choice end, side first, next_label right, own_labelled False: 0.2
  choice end, side second: 0.5
  choice end, side second, next_label last: -0.1
  choice end, side second, next_label letters: -0.1
  choice end, side second, next_label letters, own_labelled False: 0.1
  choice end, side second, next_label letters, own_labelled True: -0.3
  choice end, side second, next_label like: -0.1
  choice end, side second, next_label like, own_labelled False: -0.1
  choice end, side second, next_label next: -0.8
  choice end, side second, next_label next, own_labelled False: -0.3
  choice end, side second, next_label next, own_labelled True: -0.5
  choice end, side second, next_label none: -0.5
  choice end, side second, next_label none, own_labelled False: -0.9
  choice end, side second, next_label none, own_labelled True: 0.5
  choice end, side second, next_label nothing: 1.1
  choice end, side second, next_label nothing, own_labelled False: 0.8
  choice end, side second, next_label nothing, own_labelled True: 0.4
  choice end, side second, next_label other: 0.6
  choice end, side second, next_label other, own_labelled True: 0.6
  choice end, side second, next_label part: 0.2
  choice end, side second, next_label part, own_labelled False: -0.3
  choice end, side second, next_label part, own_labelled True: 0.5
  choice end, side second, next_label right: 0.1
  choice end, side second, next_label right, own_labelled False: -0.1
  choice end, side second, next_label right, own_labelled True: 0.2
  choice end, verdict last: 0.5
  choice end, verdict last, rows_above 0: 1.2
  choice end, verdict last, rows_above 1: 0.1
  choice end, verdict last, rows_above 2: -0.4
  choice end, verdict last, rows_above 3: -0.4
  choice end, verdict last, rows_left 0: -0.1
  choice end, verdict last, rows_left 1: 0.3
  choice end, verdict last, rows_left 2: 0.2
  choice end, verdict last, rows_left 3: 0.1
  choice end, verdict none: -0.6
  choice end, verdict none, rows_above 0: -0.4
  choice end, verdict none, rows_above 2: -0.1
  choice end, verdict none, rows_above 3: -0.3
  choice end, verdict none, rows_left 0: 0.7
  choice end, verdict none, rows_left 2: -0.5
  choice end, verdict none, rows_left 3: -1.2
  choice end, verdict own: 0.8
  choice end, verdict own, rows_above 0: 0.9
  choice end, verdict own, rows_above 1: -0.1
  choice end, verdict own, rows_left 0: 0.7
  choice end, verdict own, rows_left 1: 0.2
  choice end, verdict own, rows_left 2: -0.2
  choice lost: 0.1
  choice lost, lost False: -0.3
  choice lost, lost True: 1.2
  choice lost, rows_above 1: -0.1
  choice lost, rows_above 2: 0.1
  choice lost, rows_above 3: 0.4
  choice lost, rows_left 0: -0.2
  choice lost, rows_left 1: 0.3
  choice lost, rows_left 2: 0.4
  choice lost, short True: 0.2
  choice lost, side first: 0.3
  choice lost, side first, next_label last: -0.6
  choice lost, side first, next_label last, own_labelled False: -0.3
  choice lost, side first, next_label last, own_labelled True: -0.4
  choice lost, side first, next_label letters: 0.2
  choice lost, side first, next_label letters, own_labelled False: -0.2
  choice lost, side first, next_label letters, own_labelled True: 0.5
  choice lost, side first, next_label like: -0.4
  choice lost, side first, next_label like, own_labelled False: -0.3
  choice lost, side first, next_label like, own_labelled True: -0.1
  choice lost, side first, next_label next: 0.8
  choice lost, side first, next_label next, own_labelled False: 0.3
  choice lost, side first, next_label next, own_labelled True: 0.5
  choice lost, side first, next_label none: 0.3
  choice lost, side first, next_label none, own_labelled False: 0.5
  choice lost, side first, next_label none, own_labelled True: -0.2
  choice lost, side first, next_label nothing: -0.7
  choice lost, side first, next_label nothing, own_labelled False: -0.2
  choice lost, side first, next_label nothing, own_labelled True: -0.5
  choice lost, side first, next_label other: -0.3
  choice lost, side first, next_label other, own_labelled False: 0.5
  choice lost, side first, next_label other, own_labelled True: -0.8
  choice lost, side first, next_label part: 0.1
  choice lost, side first, next_label part, own_labelled False: 0.5
  choice lost, side first, next_label part, own_labelled True: -0.4
  choice lost, side first, next_label right: 0.9
  choice lost, side first, next_label right, own_labelled False: 0.5
  choice lost, side first, next_label right, own_labelled True: 0.4
  choice lost, side second, next_label last: -0.1
  choice lost, side second, next_label last, own_labelled False: -0.1
  choice lost, side second, next_label letters: 0.5
  choice lost, side second, next_label letters, own_labelled False: 0.5
  choice lost, side second, next_label like: -0.1
  choice lost, side second, next_label next: 0.1
  choice lost, side second, next_label next, own_labelled True: 0.1
  choice lost, side second, next_label none: -0.1
  choice lost, side second, next_label none, own_labelled False: 0.5
  choice lost, side second, next_label none, own_labelled True: -0.6
  choice lost, side second, next_label nothing: -0.3
  choice lost, side second, next_label nothing, own_labelled False: -0.1
  choice lost, side second, next_label nothing, own_labelled True: -0.1
  choice lost, side second, next_label other: 0.8
  choice lost, side second, next_label other, own_labelled False: 0.7
  choice lost, side second, next_label other, own_labelled True: 0.1
  choice lost, side second, next_label part: 0.1
  choice lost, side second, next_label part, own_labelled False: 0.8
  choice lost, side second, next_label part, own_labelled True: -0.7
  choice lost, side second, next_label right: -0.7
  choice lost, side second, next_label right, own_labelled False: -0.2
  choice lost, side second, next_label right, own_labelled True: -0.5
  choice lost, verdict last: -0.1
  choice lost, verdict last, rows_above 2: 0.2
  choice lost, verdict last, rows_above 3: -0.2
  choice lost, verdict last, rows_left 0: -0.2
  choice lost, verdict last, rows_left 1: 0.3
  choice lost, verdict last, rows_left 2: 0.5
  choice lost, verdict last, rows_left 3: -0.7
  choice lost, verdict none: 0.3
  choice lost, verdict none, rows_above 0: 0.2
  choice lost, verdict none, rows_above 2: -0.1
  choice lost, verdict none, rows_above 3: 0.7
  choice lost, verdict none, rows_left 0: 0.1
  choice lost, verdict none, rows_left 1: 0.1
  choice lost, verdict none, rows_left 2: 0.1
  choice lost, verdict none, rows_left 3: 0.3
  choice lost, verdict own: -0.4
  choice lost, verdict own, rows_above 0: -0.4
  choice lost, verdict own, rows_left 0: -0.1
  choice lost, verdict own, rows_left 2: -0.1
  choice lost, verdict own, rows_left 3: -0.2
  clarity 0: -1.3
  clarity 0, next False: 0.4
  clarity 0, next True: -1.7
  clarity 1: -0.4
  clarity 1, next False: -0.2
  clarity 1, next True: -0.1
  clarity 2: 0.1
  clarity 2, next True: 0.3
  head a blank line, under none: 0.8
  head a blank line, under other: -0.9
  head a blank line, under own: -1.2
  head figures, under none: 0.1
  head figures, under other: 0.5
  head figures, under own: 0.8
  head litter, under none: -0.6
  head litter, under own: -0.3
  head no numbers, under none: 0.1
  head no numbers, under other: -0.2
  head nothing, under none: -0.1
  head nothing, under other: -1.2
  head nothing, under own: 0.2
  head numbers, under none: 0.5
  head numbers, under other: -0.3
  head numbers, under own: -0.3
  head words, under other: -0.6
  head words, under own: 1.0
  label last: -0.3
  label last, counted 0: 0.2
  label last, counted 2: -0.5
  label last, labelled dotted: -0.1
  label last, labelled first: -0.2
  label letters: -0.2
  label letters, counted 0: 0.2
  label letters, counted 1: 0.1
  label letters, counted 2: -0.6
  label letters, labelled above: -0.3
  label letters, labelled dotted: 0.5
  label letters, labelled first: -0.2
  label letters, labelled within: -0.1
  label like: 0.2
  label like, counted 0: 0.4
  label like, counted 2: -0.2
  label like, labelled above: -0.7
  label like, labelled first: 0.7
  label like, labelled within: 0.2
  label next: -0.7
  label next, counted 0: 0.8
  label next, counted 1: -0.7
  label next, counted 2: -0.8
  label next, labelled above: 0.2
  label next, labelled dotted: 0.2
  label next, labelled first: -0.3
  label next, labelled within: -1.0
  label none: 0.1
  label none, counted 0: 0.1
  label none, labelled dotted: -0.8
  label none, labelled within: 0.2
  label other: -0.6
  label other, counted 0: 0.4
  label other, counted 1: -0.2
  label other, counted 2: -0.8
  label other, labelled above: 1.1
  label other, labelled dotted: -0.1
  label other, labelled first: -0.4
  label other, labelled within: -1.5
  label part: -0.3
  label part, counted 0: 1.0
  label part, counted 1: -0.2
  label part, counted 2: -0.9
  label part, labelled above: 0.6
  label part, labelled first: -0.4
  label part, labelled within: -0.4
  label right: 0.5
  label right, counted 0: 0.5
  label right, counted 1: 0.9
  label right, counted 2: -0.2
  label right, labelled above: -0.4
  label right, labelled dotted: -0.3
  label right, labelled first: 0.8
  label right, labelled within: 0.4
  lost False, own 1: 0.3
  lost False, own 3: -0.1
  lost False, own 4: 0.3
  lost False, own 5: -0.3
  lost False, own 6: 0.1
  lost False, own None: 0.3
  lost False, own a few: -0.1
  lost False, own a few back: -0.2
  lost False, own far: -0.3
  lost False, own far back: -0.1
  lost False, own many: -0.2
  lost False, own many back: 0.2
  lost False, skipped 1: 0.2
  lost False, skipped 2: 0.2
  lost False, skipped back: -0.1
  lost False, skipped many: 0.1
  lost False, skipped some: 0.2
  lost True, own 1: 0.3
  lost True, own 2: 0.3
  lost True, own 3: 0.7
  lost True, own 4: -0.2
  lost True, own 5: 0.1
  lost True, own 6: -0.1
  lost True, own a few: -0.3
  lost True, own far: -0.1
  lost True, own far back: -0.2
  lost True, own many: -0.2
  lost True, own many back: -0.4
  lost True, skipped 0: 0.2
  lost True, skipped 1: -0.1
  lost True, skipped back: -0.3
  lost True, skipped many: -0.3
  lost True, skipped some: 0.2
  other 1: 0.4
  other 1, other_again True: 0.3
  other 2: -0.1
  other 2, other_again False: -0.2
  other 2, other_again True: 0.1
  other 3: 0.2
  other 3, other_again False: -0.1
  other 3, other_again True: -0.1
  other 4: 0.1
  other 4, other_again False: 0.1
  other 4, other_again True: -0.1
  other 5: 0.3
  other 5, other_again False: 0.2
  other 6: 0.2
  other 6, other_again False: 0.2
  other 6, other_again True: -0.1
  other a few: 0.2
  other a few back: 0.5
  other a few back, other_again False: -0.2
  other a few back, other_again True: 0.7
  other a few, other_again True: -0.2
  other far: -0.8
  other far back: -0.6
  other far back, other_again False: -0.7
  other far back, other_again True: 0.1
  other far, other_again False: -0.4
  other far, other_again True: -0.4
  other many back: 0.1
  other many back, other_again True: -0.1
  other many, other_again False: -0.2
  other many, other_again True: -0.3
  own 1: 0.3
  own 1, as_other False: 0.1
  own 1, as_other True: 0.3
  own 1, own_again False: 0.2
  own 1, own_again False, as_other False: 0.6
  own 1, own_again False, as_other True: -0.3
  own 1, own_again True: 0.3
  own 1, own_again True, as_other False: -0.5
  own 1, own_again True, as_other True: 0.6
  own 2, as_other False: 0.2
  own 2, as_other True: -0.3
  own 2, own_again False: -0.3
  own 2, own_again False, as_other False: -0.4
  own 2, own_again True, as_other False: 1.4
  own 2, own_again True, as_other True: -0.3
  own 3: 0.2
  own 3, as_other False: 0.1
  own 3, as_other True: 0.2
  own 3, own_again False: -0.2
  own 3, own_again False, as_other False: -0.2
  own 3, own_again True: 0.8
  own 3, own_again True, as_other False: 0.7
  own 3, own_again True, as_other True: 0.2
  own 4: 0.2
  own 4, as_other False: -0.6
  own 4, as_other True: 0.5
  own 4, own_again False: -0.1
  own 4, own_again False, as_other True: -0.2
  own 4, own_again True: -0.2
  own 4, own_again True, as_other False: -1.0
  own 4, own_again True, as_other True: 0.7
  own 5: -0.2
  own 5, as_other False: -0.3
  own 5, as_other True: 0.2
  own 5, own_again False: 0.1
  own 5, own_again False, as_other True: 0.3
  own 5, own_again True: -0.5
  own 5, own_again True, as_other False: -0.4
  own 5, own_again True, as_other True: -0.1
  own 6, as_other False: -0.3
  own 6, as_other True: 0.3
  own 6, own_again False: 0.1
  own 6, own_again False, as_other True: 0.1
  own 6, own_again True: -0.2
  own 6, own_again True, as_other False: -0.4
  own 6, own_again True, as_other True: 0.2
  own None: 0.3
  own None, as_other False: 0.3
  own None, own_again False: 0.3
  own None, own_again False, as_other False: 0.3
  own a few: -0.1
  own a few back: -0.2
  own a few back, as_other False: -0.6
  own a few back, as_other True: 0.4
  own a few back, own_again False: -0.2
  own a few back, own_again False, as_other False: -0.6
  own a few back, own_again False, as_other True: 0.4
  own a few, as_other False: -0.1
  own a few, as_other True: 0.1
  own a few, own_again False: -0.1
  own a few, own_again False, as_other False: -0.1
  own a few, own_again False, as_other True: 0.1
  own a few, own_again True: -0.2
  own a few, own_again True, as_other False: -0.1
  own far: -0.4
  own far back: -0.3
  own far back, as_other False: -0.7
  own far back, as_other True: 0.4
  own far back, own_again False: -0.3
  own far back, own_again False, as_other False: -0.7
  own far back, own_again False, as_other True: 0.4
  own far, as_other False: -0.6
  own far, as_other True: 0.2
  own far, own_again False: -0.4
  own far, own_again False, as_other False: -0.6
  own far, own_again False, as_other True: 0.2
  own many: -0.2
  own many back: -0.2
  own many back, as_other False: -0.8
  own many back, as_other True: 0.7
  own many back, own_again False: -0.2
  own many back, own_again False, as_other False: -0.8
  own many back, own_again False, as_other True: 0.7
  own many, as_other False: -0.3
  own many, as_other True: 0.3
  own many, own_again False: -0.1
  own many, own_again False, as_other False: -0.3
  own many, own_again False, as_other True: 0.3
  own many, own_again True: -0.3
  own many, own_again True, as_other False: -0.3
  own many, own_again True, as_other True: -0.1
  own_again False, other_again False: -0.6
  own_again False, other_again True: 0.4
  own_again True, other_again False: 0.2
  own_again True, other_again True: 0.4
  past no: 0.2
  past no, label last: -0.3
  past no, label letters: 0.1
  past no, label like: -0.3
  past no, label next: -0.5
  past no, label none: 0.3
  past no, label part: -0.1
  past no, label right: 0.5
  past opening: -0.9
  past opening, label letters: -0.3
  past opening, label next: -0.3
  past opening, label none: -0.4
  past opening, label other: -0.6
  past opening, label right: 0.7
  past verdict: -0.8
  past verdict, label like: 0.5
  past verdict, label none: -0.3
  past verdict, label other: -0.3
  past verdict, label part: -0.1
  past verdict, label right: -0.5
  resumes after all: -0.2
  resumes no: -0.2
  resumes the first unused: 1.0
  side first, above last: -0.5
  side first, above last, below last: -0.2
  side first, above last, below next: -0.3
  side first, above last, below none: -0.4
  side first, above last, below other: -0.5
  side first, above next: 0.4
  side first, above next, below last: 0.2
  side first, above next, below next: 0.3
  side first, above next, below none: 0.2
  side first, above next, below other: -0.7
  side first, above next, below right: 0.4
  side first, above none: 0.3
  side first, above none, below last: 0.5
  side first, above none, below next: 0.2
  side first, above none, below none: -0.1
  side first, above none, below other: 0.1
  side first, above none, below right: 0.2
  side first, above other: 0.4
  side first, above other, below last: -0.7
  side first, above other, below next: 0.1
  side first, above other, below none: -0.2
  side first, above other, below other: 0.5
  side first, above other, below right: 0.8
  side first, above right: 0.2
  side first, above right, below last: -0.1
  side first, above right, below next: -0.5
  side first, above right, below none: 1.2
  side first, above right, below other: -0.3
  side first, above right, below right: -0.2
  side first, below last: -0.4
  side first, below next: -0.2
  side first, below none: 0.1
  side first, below other: -0.4
  side first, below right: 0.8
  side first, head a blank line, length near: -0.1
  side first, head a blank line, length other: -0.2
  side first, head a blank line, next False: -0.2
  side first, head figures, length near: 0.5
  side first, head figures, length other: 0.4
  side first, head figures, length same: 0.5
  side first, head figures, next False: 0.8
  side first, head figures, next True: 0.6
  side first, head litter, length near: -0.2
  side first, head litter, length other: -0.5
  side first, head litter, length same: 0.3
  side first, head litter, next False: 0.1
  side first, head litter, next True: -0.4
  side first, head no numbers, length near: -0.2
  side first, head no numbers, length other: 0.1
  side first, head no numbers, length same: 0.2
  side first, head no numbers, next False: 0.1
  side first, head no numbers, next True: 0.1
  side first, head nothing, length near: -0.2
  side first, head nothing, length other: 0.1
  side first, head nothing, length same: -0.2
  side first, head nothing, next False: -0.3
  side first, head numbers, length near: 0.1
  side first, head numbers, length other: -0.8
  side first, head numbers, length same: 0.5
  side first, head numbers, next False: -0.5
  side first, head numbers, next True: 0.3
  side first, head words, length near: 0.2
  side first, head words, length other: 0.3
  side first, head words, next False: 0.4
  side first, head words, next True: 0.1
  side first, in_line even: 0.6
  side first, in_line even and last: -0.4
  side first, in_line even and last, label last: 0.4
  side first, in_line even and last, label letters: 0.3
  side first, in_line even and last, label none: -1.4
  side first, in_line even and last, label other: -0.1
  side first, in_line even and last, label part: 1.1
  side first, in_line even and last, label right: -0.7
  side first, in_line even, label letters: 0.2
  side first, in_line even, label like: 0.3
  side first, in_line even, label none: -0.4
  side first, in_line even, label other: -0.1
  side first, in_line even, label part: 0.2
  side first, in_line even, label right: 0.3
  side first, in_line odd: 0.6
  side first, in_line odd and last: -0.2
  side first, in_line odd and last, label last: 0.6
  side first, in_line odd and last, label letters: -0.4
  side first, in_line odd and last, label like: 0.2
  side first, in_line odd and last, label next: 0.1
  side first, in_line odd and last, label other: -0.7
  side first, in_line odd and last, label part: -0.7
  side first, in_line odd and last, label right: 0.1
  side first, in_line odd, label last: -1.4
  side first, in_line odd, label letters: -0.5
  side first, in_line odd, label like: 0.1
  side first, in_line odd, label next: 0.1
  side first, in_line odd, label none: 0.6
  side first, in_line odd, label other: 0.5
  side first, in_line odd, label part: -0.1
  side first, in_line odd, label right: 0.6
  side first, label last: -0.5
  side first, label last, own_labelled False: 0.1
  side first, label last, own_labelled True: -0.6
  side first, label letters: -0.3
  side first, label letters, own_labelled False: -0.9
  side first, label letters, own_labelled True: 0.5
  side first, label like: 0.7
  side first, label like, own_labelled False: -0.3
  side first, label like, own_labelled True: 1.0
  side first, label next: 0.2
  side first, label next, own_labelled False: 0.2
  side first, label none: -0.4
  side first, label none, own_labelled False: 0.3
  side first, label none, own_labelled True: -0.7
  side first, label other: -0.4
  side first, label other, own_labelled False: 0.3
  side first, label other, own_labelled True: -0.7
  side first, label part: 0.2
  side first, label part, own_labelled False: 0.2
  side first, label part, own_labelled True: 0.2
  side first, label right: 0.5
  side first, label right, own_labelled False: -0.4
  side first, label right, own_labelled True: 0.8
  side first, labelled above: 0.3
  side first, labelled dotted: -0.3
  side first, labelled first: 0.5
  side first, labelled within: -0.2
  side first, line other: 0.2
  side first, line same: -0.4
  side first, next False, length near: -0.1
  side first, next False, length other: -0.2
  side first, next False, length same: 0.6
  side first, next True, length near: 0.2
  side first, next True, length other: 0.1
  side first, next True, length same: 0.2
  side first, other 1: 0.4
  side first, other 1, other_again False: -0.1
  side first, other 1, other_again True: 0.5
  side first, other 2: -0.3
  side first, other 2, other_again False: -0.4
  side first, other 2, other_again True: 0.2
  side first, other 3: 0.1
  side first, other 3, other_again True: -0.2
  side first, other 4: -0.1
  side first, other 4, other_again False: -0.1
  side first, other 5: 0.1
  side first, other 5, other_again False: -0.3
  side first, other 5, other_again True: 0.3
  side first, other 6, other_again False: -0.1
  side first, other 6, other_again True: 0.1
  side first, other a few: -0.1
  side first, other a few back: 0.3
  side first, other a few back, other_again False: 0.7
  side first, other a few back, other_again True: -0.7
  side first, other a few, other_again False: -0.2
  side first, other a few, other_again True: 0.1
  side first, other far: -0.3
  side first, other far back, other_again False: -0.1
  side first, other far back, other_again True: 0.1
  side first, other far, other_again False: -0.3
  side first, other many: -0.2
  side first, other many back: 0.3
  side first, other many back, other_again False: 0.2
  side first, other many, other_again False: -0.2
  side first, other many, other_again True: -0.1
  side first, own 1, own_again False: 0.3
  side first, own 2, own_again False: -0.2
  side first, own 2, own_again True: -0.2
  side first, own 3, own_again False: 0.1
  side first, own 3, own_again True: -0.3
  side first, own 4, own_again False: -0.1
  side first, own 4, own_again True: -0.5
  side first, own 5, own_again False: 0.2
  side first, own 5, own_again True: -0.2
  side first, own 6, own_again True: 0.2
  side first, own a few back, own_again False: -0.3
  side first, own a few, own_again False: 0.1
  side first, own a few, own_again True: 0.3
  side first, own far back, own_again False: -0.1
  side first, own far, own_again False: 0.3
  side first, own many, own_again False: 0.3
  side first, own many, own_again True: 0.2
  side first, resumes no: -0.3
  side first, resumes the first unused: 0.2
  side first, skipped 0: 0.2
  side first, skipped 1: 0.5
  side first, skipped 2: 0.3
  side first, skipped back: 0.3
  side first, skipped many: -1.1
  side first, skipped some: -0.1
  side first, supposed 0: 0.5
  side first, supposed 1: -0.8
  side first, supposed 2: -1.5
  side first, tally last: 0.9
  side first, tally next: 0.3
  side first, tally none: -0.3
  side first, tally other: -0.2
  side first, tally right: 0.6
  side first, under none: 0.1
  side first, under other: -1.1
  side first, under own: 0.4
  side second, above last: -0.8
  side second, above last, below next: 0.5
  side second, above last, below none: -0.7
  side second, above last, below other: -0.3
  side second, above last, below right: -0.4
  side second, above next, below next: 0.8
  side second, above next, below none: -0.3
  side second, above next, below other: -0.3
  side second, above next, below right: -0.2
  side second, above none: -0.2
  side second, above none, below last: -0.3
  side second, above none, below next: -0.2
  side second, above none, below none: 0.1
  side second, above none, below other: -0.5
  side second, above none, below right: 0.4
  side second, above other: -0.1
  side second, above other, below last: -0.2
  side second, above other, below next: 0.1
  side second, above other, below none: 0.1
  side second, above other, below right: -0.3
  side second, above right: 0.5
  side second, above right, below last: 0.1
  side second, above right, below next: 0.4
  side second, above right, below none: -0.4
  side second, above right, below other: 0.8
  side second, above right, below right: -0.2
  side second, below last: -0.3
  side second, below next: 1.2
  side second, below none: -0.3
  side second, below other: -0.3
  side second, below right: -0.7
  side second, head a blank line, length near: -0.2
  side second, head a blank line, length other: 0.2
  side second, head a blank line, length same: -0.8
  side second, head a blank line, next False: 0.8
  side second, head a blank line, next True: -1.8
  side second, head figures, length near: -0.1
  side second, head figures, length other: 0.1
  side second, head figures, length same: -0.1
  side second, head figures, next False: 1.1
  side second, head figures, next True: -1.3
  side second, head litter, length near: -0.2
  side second, head litter, length other: 0.2
  side second, head litter, length same: -0.5
  side second, head litter, next False: -0.7
  side second, head litter, next True: 0.3
  side second, head no numbers, length near: -0.1
  side second, head no numbers, length other: -0.2
  side second, head no numbers, length same: 0.3
  side second, head no numbers, next False: -0.1
  side second, head no numbers, next True: 0.3
  side second, head nothing, length near: -0.3
  side second, head nothing, length other: -0.3
  side second, head nothing, length same: 0.4
  side second, head nothing, next False: -1.1
  side second, head nothing, next True: 0.9
  side second, head numbers, length near: -0.2
  side second, head numbers, length other: -0.1
  side second, head numbers, length same: 0.4
  side second, head numbers, next False: 0.3
  side second, head numbers, next True: -0.2
  side second, head words, length near: 0.4
  side second, head words, length other: 0.1
  side second, head words, length same: 0.8
  side second, head words, next False: 0.9
  side second, head words, next True: -0.5
  side second, in_line even: -0.8
  side second, in_line even and last: -0.8
  side second, in_line even and last, label letters: -0.2
  side second, in_line even and last, label next: -0.1
  side second, in_line even and last, label none: -0.8
  side second, in_line even and last, label other: 0.5
  side second, in_line even and last, label part: 0.3
  side second, in_line even and last, label right: -0.3
  side second, in_line even, label letters: -0.2
  side second, in_line even, label next: -0.1
  side second, in_line even, label none: 0.4
  side second, in_line even, label other: -0.2
  side second, in_line even, label part: -0.8
  side second, in_line even, label right: 0.1
  side second, in_line odd: -1.0
  side second, in_line odd and last: 0.3
  side second, in_line odd and last, label last: 0.6
  side second, in_line odd and last, label letters: 0.2
  side second, in_line odd and last, label like: -0.2
  side second, in_line odd and last, label next: -0.2
  side second, in_line odd and last, label none: 0.3
  side second, in_line odd and last, label other: 0.1
  side second, in_line odd and last, label part: 0.4
  side second, in_line odd and last, label right: 0.7
  side second, in_line odd, label last: -0.5
  side second, in_line odd, label letters: 0.5
  side second, in_line odd, label like: -0.3
  side second, in_line odd, label next: -0.6
  side second, in_line odd, label none: 1.0
  side second, in_line odd, label other: -0.4
  side second, in_line odd, label part: -0.5
  side second, in_line odd, label right: -0.3
  side second, label last: 0.2
  side second, label last, own_labelled False: -0.2
  side second, label last, own_labelled True: 0.4
  side second, label letters: 0.2
  side second, label letters, own_labelled True: 0.2
  side second, label like: -0.4
  side second, label like, own_labelled False: -0.5
  side second, label next: -1.0
  side second, label next, own_labelled False: -1.1
  side second, label next, own_labelled True: 0.1
  side second, label none: 0.4
  side second, label none, own_labelled False: 0.6
  side second, label none, own_labelled True: -0.7
  side second, label other: -0.2
  side second, label other, own_labelled False: -0.1
  side second, label other, own_labelled True: -0.1
  side second, label part: -0.6
  side second, label part, own_labelled False: -0.6
  side second, label right: 0.3
  side second, label right, own_labelled False: -0.5
  side second, label right, own_labelled True: 0.5
  side second, labelled above: 0.6
  side second, labelled dotted: -0.2
  side second, labelled first: -0.2
  side second, labelled within: 0.1
  side second, line next: -1.0
  side second, line other: -0.2
  side second, line same: 3.1
  side second, next False, length near: -0.1
  side second, next False, length same: 0.5
  side second, next True, length near: -0.3
  side second, next True, length other: -0.3
  side second, next True, length same: 0.3
  side second, other 1: 0.1
  side second, other 1, other_again False: 0.1
  side second, other 2: 0.3
  side second, other 2, other_again False: 0.5
  side second, other 2, other_again True: -0.1
  side second, other 3: 0.1
  side second, other 3, other_again False: 0.1
  side second, other 3, other_again True: 0.1
  side second, other 4: 0.2
  side second, other 4, other_again False: 0.2
  side second, other 4, other_again True: -0.1
  side second, other 5: 0.2
  side second, other 5, other_again False: 0.4
  side second, other 5, other_again True: -0.3
  side second, other 6: 0.2
  side second, other 6, other_again False: 0.3
  side second, other 6, other_again True: -0.2
  side second, other a few: 0.4
  side second, other a few back: 0.2
  side second, other a few back, other_again False: -1.2
  side second, other a few back, other_again True: 1.4
  side second, other a few, other_again False: 0.1
  side second, other a few, other_again True: -0.3
  side second, other far: -0.6
  side second, other far back: -0.6
  side second, other far back, other_again False: -0.6
  side second, other far, other_again False: -0.2
  side second, other far, other_again True: -0.4
  side second, other many: 0.2
  side second, other many back: -0.2
  side second, other many back, other_again False: -0.2
  side second, other many, other_again False: -0.2
  side second, other many, other_again True: -0.3
  side second, own 1, own_again True: 0.3
  side second, own 2, own_again False: -0.1
  side second, own 2, own_again True: 0.3
  side second, own 3, own_again False: -0.2
  side second, own 3, own_again True: 1.2
  side second, own 4, own_again False: 0.1
  side second, own 4, own_again True: 0.3
  side second, own 5, own_again True: -0.3
  side second, own 6, own_again False: 0.1
  side second, own 6, own_again True: -0.3
  side second, own None, own_again False: 0.3
  side second, own a few back, own_again False: 0.1
  side second, own a few, own_again False: -0.1
  side second, own a few, own_again True: -0.4
  side second, own far back, own_again False: -0.2
  side second, own far, own_again False: -0.7
  side second, own many back, own_again False: -0.2
  side second, own many, own_again False: -0.2
  side second, own many, own_again True: -0.5
  side second, resumes no: -0.2
  side second, resumes the first unused: 0.5
  side second, skipped 0: -0.2
  side second, skipped 1: -0.1
  side second, skipped 2: 0.1
  side second, skipped back: -0.8
  side second, skipped many: 0.5
  side second, skipped some: 0.4
  side second, supposed 0: 0.3
  side second, supposed 1: -0.7
  side second, supposed 2: -1.8
  side second, tally last: 0.6
  side second, tally next: -0.7
  side second, tally other: -0.5
  side second, tally right: 0.8
  side second, under none: -0.1
  side second, under other: -1.4
  side second, under own: 0.6
  skipped 0, follows False: 0.4
  skipped 0, follows True: -0.1
  skipped 1: 0.2
  skipped 1, follows False: -0.7
  skipped 1, follows True: 0.5
  skipped 2: 0.2
  skipped 2, follows False: -0.5
  skipped 2, follows True: 0.5
  skipped back: -0.1
  skipped back, follows False: -0.1
  skipped back, follows True: -0.1
  skipped many: 0.1
  skipped many, follows False: -0.7
  skipped many, follows True: 0.5
  skipped some: 0.2
  skipped some, follows False: -0.7
  skipped some, follows True: 0.6
  skipped_own 0: 0.8
  skipped_own 0, follows False: -1.1
  skipped_own 0, follows True: 1.3
  skipped_own 1: -0.1
  skipped_own 1, follows False: -0.4
  skipped_own 1, follows True: 0.1
  skipped_own 2: -0.3
  skipped_own 2, follows False: -0.5
  skipped_own 2, follows True: -0.1
  skipped_own back: -0.3
  skipped_own back, follows True: -0.4
  skipped_own many: -0.6
  skipped_own many, follows False: -0.1
  skipped_own many, follows True: -1.1
  skipped_own some: -0.6
  skipped_own some, follows True: -0.9
  supposed 0: 0.4
  supposed 1: -1.5
  supposed 2: -3.3
  talk 0: 0.3
  talk 0, last_talk 0: 0.4
  talk 0, last_talk 1: -0.3
  talk 0, last_talk 2: -0.3
  talk 0, last_talk 3: -1.1
  talk 0, last_talk 4: -0.1
  talk 0, next False: 0.3
  talk 0, next True: 0.3
  talk 1: -0.1
  talk 1, last_talk 0: -1.2
  talk 1, last_talk 1: 1.2
  talk 1, last_talk 2: 0.1
  talk 1, last_talk 3: -0.1
  talk 1, next False: 0.4
  talk 1, next True: -0.4
  talk 2: -0.3
  talk 2, last_talk 0: -0.7
  talk 2, last_talk 1: -0.5
  talk 2, last_talk 2: 0.9
  talk 2, last_talk 3: 0.1
  talk 2, last_talk 4: -0.1
  talk 2, next False: -0.5
  talk 2, next True: 0.2
  talk 3: -1.1
  talk 3, last_talk 0: -1.2
  talk 3, last_talk 1: 0.4
  talk 3, last_talk 2: -1.0
  talk 3, last_talk 3: 0.7
  talk 3, last_talk 4: 0.1
  talk 3, next False: -0.9
  talk 3, next True: -0.2
  talk 4: -2.2
  talk 4, last_talk 0: -2.0
  talk 4, last_talk 2: -0.4
  talk 4, last_talk 3: -0.1
  talk 4, last_talk 4: 0.3
  talk 4, next False: -1.2
  talk 4, next True: -1.0
  tally last, label last: 0.5
  tally last, label letters: 0.7
  tally last, label next: 0.4
  tally last, label none: 0.3
  tally last, label other: -0.1
  tally last, label right: -0.3
  tally next, label last: -0.1
  tally next, label letters: 0.2
  tally next, label none: -0.2
  tally next, label other: 0.2
  tally next, label part: 0.1
  tally next, label right: -0.6
  tally none, label last: -0.6
  tally none, label letters: -0.2
  tally none, label like: 0.2
  tally none, label next: -1.6
  tally none, label other: -1.0
  tally none, label part: -0.7
  tally none, label right: 1.1
  tally other, label last: -0.3
  tally other, label letters: 0.1
  tally other, label like: 0.3
  tally other, label next: -0.3
  tally other, label none: 0.1
  tally other, label other: -0.4
  tally other, label part: -0.2
  tally other, label right: -0.5
  tally right, label last: 0.1
  tally right, label letters: -0.8
  tally right, label like: -0.2
  tally right, label next: 0.8
  tally right, label none: 0.6
  tally right, label other: 0.8
  tally right, label part: 0.9
  tally right, label right: -0.9
