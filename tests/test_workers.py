from gambett.workers import spread, spreading


def test_the_largest_are_begun_first_and_the_results_keep_their_order():
    begun = []

    def spreader(work, items, _label):
        begun.extend(items)
        return map(work, items)

    with spreading(spreader):
        results = spread(str.upper, ["rook", "bishop", "king", "queen"], "Shouting", size=len)
    assert begun == ["bishop", "queen", "rook", "king"]
    assert results == ["ROOK", "BISHOP", "KING", "QUEEN"]
