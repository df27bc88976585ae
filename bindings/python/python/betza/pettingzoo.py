"""Any variant as an environment of PettingZoo."""

from __future__ import annotations

import random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers.order_enforcing import OrderEnforcingWrapper

from ._native import Board, Variant
from .values import BLACK, WHITE

__all__ = ["Env", "env"]

Observation = dict[str, NDArray[Any]]

_AGENTS = {WHITE: "player_0", BLACK: "player_1"}


class Env(AECEnv[str, Observation, "int | None"]):
    """A game between `player_0`, who is White, and `player_1`. An action is a `Move.number`, and an illegal one
    raises `MoveError`. Results that can be claimed are. `board` is the game so far."""

    metadata = {"name": "betza_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(
        self, variant: str | Variant = "chess", *, max_plies: int = 1000, render_mode: str | None = None
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"{render_mode!r} is no render mode; there are ansi and human")
        self.variant = Variant(variant)
        self.board = Board(self.variant)
        self.max_plies = max_plies
        self.render_mode = render_mode
        self.possible_agents = list(_AGENTS.values())
        self._shape = (self.variant.ranks, self.variant.files, len(self.variant.plane_names))
        self._random = random.Random()
        self._plies = 0
        self.observation_spaces = {agent: self._observations() for agent in self.possible_agents}
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(self.variant.move_count) for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begins a game from `options["fen"]`, or else from the start, which the seed shuffles if the variant does."""
        if seed is not None:
            self._random.seed(seed)
        fen = (options or {}).get("fen") or self.variant.shuffle(seed=self._random.getrandbits(64))
        self.board, self._plies = Board(self.variant, fen), 0
        self.agents = self.possible_agents[:]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos = {agent: {} for agent in self.agents}
        self._judge()

    def observe(self, agent: str) -> Observation:
        mask = np.zeros(self.variant.move_count, np.int8)
        if agent == _AGENTS[self.board.turn]:
            mask[[number for move in self.board.legal_moves if (number := move.number) is not None]] = 1
        planes = self.board.planes(seen_by=agent == _AGENTS[WHITE])
        return {"observation": np.frombuffer(planes, np.uint8).reshape(self._shape), "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{self.agent_selection} is to move, and needs an action")
        self.board.push(self.board.numbered(action))
        self._plies += 1
        self._judge()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.board)
        return str(self.board) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to free."""

    def _judge(self) -> None:
        outcome = self.board.outcome(claim_draw=True)
        winner = outcome and outcome.winner
        self.rewards = {
            agent: 0.0 if winner is None else 1.0 if color == winner else -1.0 for color, agent in _AGENTS.items()
        }
        self.terminations = dict.fromkeys(self.agents, outcome is not None)
        self.truncations = dict.fromkeys(self.agents, outcome is None and self._plies >= self.max_plies)
        self.agent_selection = _AGENTS[self.board.turn]
        self._accumulate_rewards()

    def _observations(self) -> spaces.Space[Any]:
        planes = spaces.Box(0, 255, self._shape, np.uint8)
        return spaces.Dict(
            {"observation": planes, "action_mask": spaces.Box(0, 1, (self.variant.move_count,), np.int8)}
        )


def env(
    variant: str | Variant = "chess", *, max_plies: int = 1000, render_mode: str | None = None
) -> AECEnv[str, Observation, int | None]:
    """An `Env` that refuses calls in the wrong order, as PettingZoo's own do."""
    return OrderEnforcingWrapper(Env(variant, max_plies=max_plies, render_mode=render_mode))
