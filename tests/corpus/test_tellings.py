from dataclasses import replace

import pytest

import gambett
from gambett.corpus.search.tellings import difference


def shown(corpus, reference):
    return " ".join(corpus.show(reference).split())


def test_a_game_gives_its_earlier_and_later_tellings_and_where_they_part(shipped):
    text = shown(shipped, "saul-1614/xviii")
    earlier = text.index("Earlier telling: rowbothum-1562/2a (Damiano, 1562). This passage retells")
    later = text.index("Later telling: cotton-1674/discovery (Charles Cotton, 1674). It retells")
    assert earlier < later
    assert (
        "The other colour begins there. They agree as far as 3... Nxe4. "
        "Here 4. Qe2 [Nf6] 5. Nc6+ [Be7] 6. Nxd8; there 4... d6 5. Qe2"
    ) in text[later:]


def test_cotton_retells_three_of_sauls_games(shipped):
    cotton = shipped.work("cotton-1674")
    debts = {debt.retells for debt in cotton.debts if cotton.passage(debt.passage).tells_game}
    assert debts == {"saul-1614/i", "saul-1614/xi", "saul-1614/xviii"}


def test_two_who_retell_one_passage_owe_each_other_nothing(shipped):
    assert (
        "Earlier telling: beale-1656/fools-mate (Gioachino Greco, 1656). "
        "The other colour begins there. The moves are the same."
    ) in shown(shipped, "cotton-1674/fools-mate")


def test_a_shipped_game_shows_a_researchers_debt_to_it(sequel):
    assert (
        "Later telling: sequel-1700/knights (Anonymous, 1700). It retells this passage. "
        "Black avoids the trap. They agree as far as 3. Nxe5."
    ) in shown(sequel.open(), "saul-1614/xviii")


def test_a_broken_debt_does_not_stop_another_work_from_being_shown(sequel):
    sequel.edit("debts", "saul-1614/xviii", "saul-1614/xxx")
    assert "sequel-1700" not in shown(sequel.open(), "saul-1614/xviii")


@pytest.mark.parametrize(
    ("other", "said"),
    [
        ("1. P-K4 P-K4", "The moves are the same."),
        ("1. P-Q4", "They differ from the first move. Here 1. e4 e5; there 1. d4."),
        (
            "1. P-K4 P-K4 2. P-Q4",
            "They agree as far as 1... e5. Here the game ends; there 2. d4.",
        ),
    ],
)
def test_the_difference(other, said):
    assert difference(gambett.translate("1. P-K4 P-K4")[0], gambett.translate(other)[0]) == said


def test_stand_ins_for_an_open_move_are_no_difference():
    def with_last_open(text):
        (game,) = gambett.translate(text)
        last = replace(game.moves[-1], status=gambett.Status.SUPPLIED)
        return replace(game, moves=(*game.moves[:-1], last))

    games = map(with_last_open, ("1. P-K4 P-K4", "1. P-K4 P-Q4"))
    assert difference(*games) == "The moves are the same."


def test_games_from_different_positions_are_not_compared(shipped):
    games = (shipped.games(f"rowbothum-1562/{passage}")[0] for passage in ("2a", "4"))
    assert difference(*games) == "It starts from another position."
