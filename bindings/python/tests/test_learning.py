"""The environments."""

import betza
import numpy as np
import pytest
from betza.batch import BatchEnv
from betza.pettingzoo import env
from pettingzoo.test import api_test, seed_test

FOOLS_MATE = betza.Board.from_pgn("f3 e5 g4 Qh4").move_stack


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", ["chess", "minishogi", "ataxx", "chess960", "marseillais"])
def test_pettingzoos_own_tests_pass(name):
    api_test(env(name, max_plies=60), num_cycles=100)
    seed_test(lambda: env(name, max_plies=20), num_cycles=20)


def test_the_winner_is_rewarded():
    game = env()
    game.reset()
    for move in FOOLS_MATE:
        assert game.last()[0]["action_mask"][move.number]
        game.step(move.number)
    assert game.rewards == {"player_0": -1, "player_1": 1} and all(game.terminations.values())


def test_a_batch_begins_each_game_anew_as_it_ends():
    batch = BatchEnv("chess", 2, max_plies=4)
    first = batch.reset()
    assert first.action_mask.sum(axis=1).tolist() == [20, 20]
    for mate, other in zip(FOOLS_MATE, betza.Board.from_pgn("e4 e5 d4 d5").move_stack):
        assert batch.board(0).is_legal(mate)
        step = batch.step(np.array([mate.number, other.number]))
    assert (step.reward.tolist(), step.terminated.tolist(), step.truncated.tolist()) == ([1, 0], [1, 0], [0, 1])
    assert np.array_equal(step.observation, first.observation) and step.player.tolist() == [0, 0]


def test_an_illegal_action_changes_no_game():
    batch = BatchEnv("chess", 2)
    with pytest.raises(betza.MoveError, match="game 1"):
        batch.step([FOOLS_MATE[0].number, -1])
    assert batch.board(0) == betza.Board()


def test_seeds_and_resets_give_other_shuffles():
    def starts(batch):
        return {batch.board(index).fen() for index in range(20)}

    first, second = (BatchEnv("doublechess960", 20, seed=seed) for seed in (0, 1))
    before = starts(first)
    first.reset()
    assert not before & starts(second) and not before & starts(first)
    first.reset(0)
    assert starts(first) == before


def test_an_agent_observes_nothing_in_the_fog():
    def observed(reply):
        game = env("fogofwar")
        game.reset()
        for text in ["a2a3", reply]:
            game.step(game.unwrapped.board.parse(text).number)
        return [game.observe(agent)["observation"] for agent in game.possible_agents]

    (white, black), (other_white, other_black) = observed("g8f6"), observed("h7h6")
    assert np.array_equal(white, other_white) and not np.array_equal(black, other_black)
