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
