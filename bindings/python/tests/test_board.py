"""`Board`, held against python-chess and the rules."""

import copy
import pathlib
import pickle
import random

import betza
import chess
import chess.variant
import pytest

HILL = "variant! { Hill: Chess { K reaching d4..e5 wins; } }"


@pytest.mark.parametrize("name", ["chess", "atomic", "antichess", "horde"])
def test_random_games_agree_with_python_chess(name):
    rng = random.Random(name)
    ours, theirs = betza.Board(name), chess.variant.find_variant(name)()
    while not theirs.is_game_over() and theirs.ply() < 120:
        assert sorted(map(str, ours.legal_moves())) == sorted(map(str, theirs.legal_moves))
        assert (ours.fen(), ours.turn, ours.is_check()) == (theirs.fen(), theirs.turn, theirs.is_check())
        move = rng.choice(list(theirs.legal_moves))
        assert ours.san(move.uci()).rstrip("+#") == theirs.san(move).rstrip("+#")
        assert ours.is_capture(move.uci()) == theirs.is_capture(move)
        ours.push(move.uci())
        theirs.push(move)
    assert [str(ours.pop()) for _ in theirs.move_stack] == [move.uci() for move in reversed(theirs.move_stack)]
    assert ours == betza.Board(name)


def test_legal_moves_are_a_collection_and_a_call():
    board = betza.Board()
    move = board.parse_san("e4")
    assert len(board.legal_moves) == board.legal_moves.count() == len(board.legal_moves()) == 20
    assert move in board.legal_moves and "e2e4" in board.legal_moves and "e2e5" not in board.legal_moves
    assert {move} == {it for it in board.legal_moves if it.to_square == "e4"}
    assert board.numbered(move.number) == move


def test_a_claim_is_made_only_when_asked_for():
    board = betza.Board.from_pgn("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8")
    assert board.outcome() is None and board.is_repetition()
    assert board.outcome(claim_draw=True)[:2] == (None, "repetition")
    mate = betza.Board.from_pgn("1. f3 e5 2. g4 Qh4#").outcome()
    assert (mate.winner, mate.reason, mate.result()) == (betza.BLACK, "checkmate", "0-1")


def test_changes_include_hands():
    board = betza.Board("crazyhouse", "4k3/8/8/3p4/4P3/8/8/4K3[] w - - 0 1")
    assert set(board.changes("exd5")) == {("P", "e4", -1), ("p", "d5", -1), ("P", "d5", 1), ("P", None, 1)}
    board.push("exd5")
    assert board.hand(betza.WHITE) == {"P": 1}


def test_an_edit_is_checked():
    board = betza.Board()
    board.set_pieces({"h1": None, "e4": "q"})
    assert board.fen() == "rnbqkbnr/pppppppp/8/8/4q3/8/PPPPPPPP/RNBQKBN1 w Qkq - 0 1"
    assert board.pinned(betza.WHITE) == ["e2"]
    with pytest.raises(betza.FenError):
        board.set_pieces({"e1": None})
    assert board.piece_at("e1") == ("K", betza.WHITE, "King")


def test_the_shuffles_have_scharnagls_numbers():
    variant = betza.Variant("chess960")
    assert variant.shuffle_count() == 960
    assert variant.shuffle(number=0).startswith("bbqnnrkr/")
    assert variant.shuffle(seed=3) == variant.shuffle(seed=3)


@pytest.mark.parametrize("variant", ["duck", betza.loads(HILL), betza.loads("[tiny:gardner]\nmustCapture = true")])
def test_pickles_and_copies_keep_the_game(variant):
    board = betza.Board(variant)
    for _ in range(4):
        board.push(board.legal_moves()[-1])
    for twin in [pickle.loads(pickle.dumps(board)), copy.copy(board), copy.deepcopy(board)]:
        assert twin == board and twin.move_stack == board.move_stack
        twin.pop()
        twin.push(pickle.loads(pickle.dumps(board.peek())))
        assert twin == board


def test_the_search_finds_a_mate():
    analysis = betza.Board(fen="6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1").search(depth=3)
    assert (str(analysis.move), analysis.mate, analysis.centipawns) == ("a1a8", 1, None)
    assert betza.Board(fen="R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1").search(depth=1) is None


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: betza.Board("xianqi"), betza.VariantError, "xiangqi"),
        (lambda: betza.loads("variant! { A: Chess { piece Q Queen sfN; } }"), betza.VariantError, "no agreed meaning"),
        (lambda: betza.Board(fen="8/8 w"), betza.FenError, "ranks"),
        (lambda: betza.Board().push("e2e5"), betza.MoveError, "e2e5"),
        (lambda: betza.Board().push(betza.Board("shogi").legal_moves()[0]), betza.MoveError, "another variant"),
        (lambda: betza.Board().push(None), TypeError, "str"),
        (lambda: betza.Board().pop(), IndexError, "no move"),
        (lambda: betza.Board().perft(65), betza.Error, "at most 64"),
        (lambda: betza.Board().search(time=float("nan")), betza.Error, "seconds"),
        (lambda: betza.Board().search(threads=0), betza.Error, "threads"),
        (lambda: betza.Board().piece_at("i9"), betza.Error, "no square"),
        (lambda: betza.Board.from_pgn("1. e4 e4"), betza.RecordError, "move 2"),
        (lambda: betza.load("missing.rs"), FileNotFoundError, "missing.rs"),
    ],
)
def test_a_refusal_is_an_exception_with_its_cause(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_a_search_takes_a_network_for_its_rules():
    path = pathlib.Path(__file__).parents[3] / "betza-engine/networks/chess.net"
    board = betza.Board(fen="r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3")
    usual, without, read, given = (board.search(depth=5, net=net).nodes for net in (None, False, path, True))
    assert usual == read == given == board.search(depth=5, net=path.read_bytes()).nodes != without
    with pytest.raises(betza.Error, match="trained for `chess`"):
        betza.Board("atomic").search(net=path)
    with pytest.raises(betza.Error, match="damaged"):
        board.search(net=path.read_bytes()[:-1])
    with pytest.raises(FileNotFoundError, match="missing.net"):
        board.search(net="missing.net")


def test_habits_from_python_chess_hold():
    board = betza.Board(chess.STARTING_FEN)
    for san in ["Nf3", "Nf6", "Ng1", "Ng8"] * 2:
        board.push_san(san)
    assert board.result(claim_draw=True) == "1/2-1/2" and '[Result "*"]' in board.pgn()
    assert board.copy(stack=False).move_stack == [] and board.copy(stack=False) == board
    assert board.is_attacked_by(betza.WHITE, "f3") and not board.is_attacked_by(betza.WHITE, "f4")
    assert "C2=5" in betza.Board("xiangqi").legal_moves
    with pytest.raises(TypeError):
        board.headers["White"] = "A"
    with pytest.raises(betza.MoveError):
        board.numbered(-1)


def test_long_turns_second_boards_and_waiting_pieces_show():
    board = betza.Board.from_pgn("e4 e5", "marseillais")
    assert (board.turn, board.moves_left) == (betza.BLACK, 1)
    assert board.variation_san(["Nc6", "Nf3", "Nc3"]) == "1...Nc6 2. Nf3 Nc3"
    assert betza.Board.from_pgn("e4", "alice").second_board() == ["e4"]
    assert betza.Board("musketeer").waiting() == {"a1": "L", "b1": "C", "a8": "l", "b8": "c"}
    assert betza.Board.from_pgn("e4 d5", "madrasi").paralysed(betza.WHITE) == ["e4"]
    fog = betza.Board("fogofwar")
    assert len(fog.visible(betza.BLACK)) == 32 and "RNB" not in fog.fen_seen_by(betza.BLACK)
    assert "White King" not in fog.svg(seen_by=betza.BLACK)
