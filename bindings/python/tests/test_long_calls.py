"""Calls that would never end, were they not interrupted by another thread."""

import _thread
import threading

import betza
import pytest


@pytest.mark.parametrize("call", [lambda board: board.perft(20), lambda board: board.search(depth=99)])
def test_other_threads_run_and_ctrl_c_is_heeded(call):
    board = betza.Board()
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.3, _thread.interrupt_main).start()
        call(board)
    assert board.perft(2) == 400 and board.search(depth=1).move in board.legal_moves


def test_a_listing_of_very_many_moves_heeds_ctrl_c():
    statements = "piece P Post; piece Q Eater cR; Q continues capturing;"
    slow = betza.loads(f'variant! {{ Slow {{ board 8x8; start "p7/8/8/8/8/8/8/Q7 w - - 0 1"; {statements} }} }}')
    board = betza.Board(slow, "pppppppp/" * 7 + "Q7 w - - 0 1")
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.3, _thread.interrupt_main).start()
        len(board.legal_moves)
