import pytest

from dicetable import IllegalMove
from dicetable.games.game import position_of
from tests.games.playing import lumps

THROW = "roll 4 4 5 5 7 3 2 1"
TURN = (THROW, "keep a b c d", "roll 7 3 8 5", "keep g h", "roll 8 2")
ALL_SCORE = "1 1 2 2 5 5 8 8"  # 16 points


def points(*scores):
    return [f"points {each}" for each in scores]


def test_the_sheets_example():
    state = lumps(*TURN).state
    last = state.pop("last")
    assert (last["seat"], last["dice"], last["points"]) == (0, [4, 4, 5, 5, 8, 2, 8, 5], 22)
    assert state == {
        "turn": 1,
        "awaiting": "roll",
        "winner": None,
        "scores": [22, 0],
        "turns": [1, 0],
        "out": [],
        "dice": [None] * 8,
        "kept": [],
    }


def test_dice_about_to_be_thrown_keep_their_last_values():
    state = lumps(THROW, "keep f e c a").state
    assert (state["dice"], state["kept"]) == ([4, 4, 5, 5, 7, 3, 2, 1], ["a", "c", "e", "f"])


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ((), "roll", "needs 8 values"),
        ((), "roll 5 4 5 5 7 3 2 1", "Die a shows 1 to 4, not 5"),
        ((), "roll 0 4 5 5 7 3 2 1", "Die a shows 1 to 4, not 0"),
        ((), "keep a b c d", 'Throw 8 dice with "roll"'),
        ((), "final 4 4 5 5", "Give all 8 dice"),
        ((), "final 9 9 9 1 1 1 1 1", "Only 2 dice can show more than 8"),
        ((), "points 1000", "0 to 999"),
        ((), "points -1", "whole numbers"),
        (TURN[:1], "keep a b c", "Keep at least 4 dice; you chose 3"),
        (TURN[:1], "keep a a b c d", "named a twice"),
        (TURN[:1], "keep a b c i", "a to h"),
        (TURN[:1], "clean-slate", "Keep at least 4"),
        (TURN[:1], "stand", "Keep at least 4"),
        (TURN[:2], "points 3", "Throw 4 dice"),
        (TURN[:2], f"final {ALL_SCORE}", "Throw 4 dice"),
        (TURN[:3], "keep e", "at least 2 more dice; you chose 1"),
        (TURN[:3], "keep a e", "already kept"),
        (("points 100",), "points 1", "The game is over"),
    ],
)
def test_a_refusal_says_what_is_allowed(before, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        lumps(*before).apply(move)


def test_keeping_all_eight_ends_the_turn():
    assert lumps(THROW, "keep abcdefgh").state["scores"] == [9, 0]


@pytest.mark.parametrize("moves", [("keep abcdef", "roll 5 1"), ("keep abcdefh", "roll 5")])
def test_after_keeping_six_or_seven_only_six_total_asks_again(moves):
    assert lumps(THROW, *moves).state["scores"] == [14, 0]
    asked = lumps(THROW, *moves, second_keep="six_total")
    assert "keep" in asked.legal_moves()
    assert asked.apply("keep").awaiting == "roll"


@pytest.mark.parametrize(("rule", "fewest"), [("two_more", "keep f g"), ("six_total", "keep f")])
def test_the_second_keep_after_holding_five(rule, fewest):
    game = lumps(THROW, "keep abcde", "roll 1 2 3", second_keep=rule)
    assert min(game.legal_moves(), key=len) == fewest


def test_final_takes_any_order():
    assert lumps("final 8 8 5 5 5 4 4 2").state["scores"] == [22, 0]


class TestEndings:
    def test_first_ends_at_once_and_the_winning_turn_counts(self):
        game = lumps(*points(99, 100), seats=3)
        assert (game.winner, game.turn, game.awaiting) == (1, None, None)
        assert game.state["turns"] == [1, 1, 0]

    def test_elimination_finishes_the_round_and_then_drops_one_a_round(self):
        rules = {"ending": "elimination", "seats": 3}
        assert lumps(*points(99, 5, 1), **rules).state["out"] == []
        assert lumps(*points(100, 5), **rules).state["out"] == []
        game = lumps(*points(5, 100, 90), **rules)
        assert (game.state["out"], game.turn) == ([0], 1)
        game = game.apply("points 0").apply("points 11")
        assert (game.state["out"], game.winner) == ([0, 1], 2)

    def test_nobody_is_out_when_the_lowest_score_is_shared(self):
        game = lumps(*points(100, 5, 5), ending="elimination", seats=3)
        assert (game.state["out"], game.turn) == ([], 0)

    def test_equal_turns_gives_everyone_another_round_after_a_tie(self):
        rules = {"ending": "equal_turns", "seats": 3}
        assert lumps(*points(100, 101, 5), **rules).winner == 1
        assert lumps(*points(100, 100, 5), **rules).turn == 0
        assert lumps(*points(100, 100, 5, 1, 1, 97), **rules).winner == 2

    @pytest.mark.parametrize("ending", ["first", "elimination", "equal_turns"])
    def test_solitaire_ends_at_the_target(self, ending):
        assert lumps("points 100", seats=1, ending=ending).winner == 0

    @pytest.mark.parametrize(
        ("turns", "rules", "grade"),
        [
            (1, {"roll_again": True}, "champion"),
            (3, {}, "champion"),
            (4, {}, "expert"),
            (5, {"second_keep": "six_total"}, "expert"),
            (6, {}, "novice"),
            (2, {"target": 99}, None),
            (2, {"bonus_parity": 7}, None),
            (2, {"bonus_run": [1, 2, 3]}, None),
            (2, {"clean_slates": 1}, None),
            (2, {"desperation": "once"}, None),
        ],
    )
    def test_grades(self, turns, rules, grade):
        game = lumps(*points(*[0] * (turns - 1), 100), seats=1, **rules)
        assert position_of(game).board()["grade"] == grade


class TestRollAgain:
    def test_a_chain_banks_as_it_goes_and_is_one_turn(self):
        game = lumps(f"final {ALL_SCORE}", f"roll {ALL_SCORE}", "keep abcdefgh", roll_again=True)
        assert (game.turn, game.state["scores"], game.state["turns"]) == (0, [32, 0], [0, 0])
        game = game.apply("points 16")
        assert (game.turn, game.state["scores"], game.state["turns"]) == (1, [48, 0], [1, 0])

    def test_it_is_off_by_default(self):
        assert lumps(f"final {ALL_SCORE}").turn == 1

    def test_reaching_the_target_first_ends_the_game(self):
        game = lumps(f"final {ALL_SCORE}", roll_again=True, target=16)
        assert (game.winner, game.state["turns"]) == (0, [1, 0])

    def test_otherwise_the_chain_ends_before_the_round_is_judged(self):
        game = lumps(
            "points 20", f"final {ALL_SCORE}", roll_again=True, target=16, ending="elimination"
        )
        assert game.turn == 1
        assert game.apply("points 5").winner == 1

    def test_clean_slates_come_back(self):
        moves = (THROW, "clean-slate", f"roll {ALL_SCORE}", "keep abcdefgh", THROW)
        assert "clean-slate" in lumps(*moves, roll_again=True, clean_slates=1).legal_moves()


class TestCleanSlate:
    @pytest.mark.parametrize("rule", ["two_more", "six_total"])
    def test_after_one_on_the_first_throw_six_must_be_kept(self, rule):
        game = lumps(THROW, "clean-slate", THROW, clean_slates=1, second_keep=rule)
        assert min(game.legal_moves(), key=len) == "keep a b c d e f"

    def test_while_one_is_left_the_second_throw_is_not_scored_unasked(self):
        game = lumps(THROW, "keep abcdef", "roll 5 1", clean_slates=1)
        assert game.legal_moves() == ("keep g h", "clean-slate")
        assert game.apply("keep g h").turn == 1
        assert game.apply("clean-slate").apply(f"roll {ALL_SCORE}").state["scores"] == [16, 0]

    def test_there_is_none_after_the_third_throw(self):
        assert lumps(*TURN, clean_slates=2).turn == 1


class TestDesperation:
    def test_standing_takes_the_points(self):
        game = lumps(*TURN, desperation="once")
        assert game.legal_moves() == ("stand", "desperation")
        assert game.apply("stand").state["scores"] == [22, 0]

    @pytest.mark.parametrize(("rule", "awaiting"), [("once", "roll"), ("always", "stand")])
    def test_the_throw_is_final_and_once_is_for_each_player(self, rule, awaiting):
        moves = (*TURN, "desperation", THROW, *TURN, "stand")
        assert lumps(*moves, desperation=rule).state["scores"] == [9, 22]
        assert lumps(*moves, *TURN, desperation=rule).awaiting == awaiting

    def test_only_the_new_throw_can_earn_a_roll_again(self):
        game = lumps(
            f"roll {ALL_SCORE}", "keep abcdefgh", "desperation", desperation="once", roll_again=True
        )
        assert game.apply(THROW).turn == 1
        assert game.apply(f"roll {ALL_SCORE}").turn == 0

    def test_final_and_points_neither_offer_nor_spend_it(self):
        game = lumps(f"final {ALL_SCORE}", "points 3", *TURN, desperation="once")
        assert (game.turn, game.awaiting) == (0, "stand")


@pytest.mark.parametrize(
    ("ending", "scores", "news"),
    [
        ("elimination", [9], {"reached": 9}),
        ("elimination", [9, 20, 9], {"tied": [0, 2], "tied_for": "lowest"}),
        ("elimination", [9, 20, 8], {"out": 2}),
        ("equal_turns", [9, 9, 0], {"tied": [0, 1], "tied_for": "lead"}),
    ],
)
def test_a_turns_event_says_what_it_did_to_the_ending(ending, scores, news):
    *earlier, last = points(*scores)
    before = position_of(lumps(*earlier, seats=3, ending=ending, target=9))
    event = before.event(*before.play(last))
    assert {
        key: event[key] for key in event.keys() & {"reached", "tied", "tied_for", "out"}
    } == news
