"""Many games of one variant, stepped together into numpy's arrays."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._native import Batch, Board, Variant

__all__ = ["BatchEnv", "Step"]


class Step(NamedTuple):
    """Each array has a row for each game. The first three tell of the position to move in, and the others of the
    move that was made: its reward for the side that made it, and whether the game ended or was cut short."""

    observation: NDArray[np.uint8]
    action_mask: NDArray[np.bool_]
    player: NDArray[np.uint8]
    reward: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


class BatchEnv:
    """`count` games of `variant`. One that ends, or reaches `max_plies`, begins anew in the same step."""

    def __init__(self, variant: str | Variant, count: int, *, max_plies: int = 1000, seed: int = 0) -> None:
        self.variant = Variant(variant)
        self.count = count
        self.max_plies = max_plies
        self.observation_shape = (self.variant.ranks, self.variant.files, len(self.variant.plane_names))
        self.action_count = self.variant.move_count
        self._batch = Batch(self.variant, count, max_plies, seed)

    def reset(self, seed: int | None = None) -> Step:
        """Begins every game anew. The seed chooses the starts of a shuffled variant; without one they go on."""
        if seed is None:
            self._batch.restart()
        else:
            self._batch = Batch(self.variant, self.count, self.max_plies, seed)
        return self._step(bytearray(3 * self.count))

    def step(self, actions: ArrayLike) -> Step:
        """Plays the move with its number in each game. If one is illegal, none is played."""
        return self._step(self._batch.step(np.asarray(actions).tolist()))

    def board(self, index: int) -> Board:
        """A copy of one game."""
        return self._batch.board(index)

    def _step(self, results: bytearray) -> Step:
        planes, masks, players = self._batch.observe()
        reward, terminated, truncated = np.frombuffer(results, np.int8).reshape(self.count, 3).T
        return Step(
            np.frombuffer(planes, np.uint8).reshape(self.count, *self.observation_shape),
            np.frombuffer(masks, np.bool_).reshape(self.count, self.action_count),
            np.frombuffer(players, np.uint8),
            reward.astype(np.float32),
            terminated.astype(np.bool_),
            truncated.astype(np.bool_),
        )
