"""A Gymnasium environment. It needs the `gym` extra.

>>> import gymnasium, jugs
>>> env = gymnasium.make("jugs.gym:Jugs-v0", puzzles=[jugs.Puzzle([3, 5], goal=4)])
>>> observation, info = env.reset(seed=0)
>>> observation.tolist(), info["action_mask"].tolist(), info["to_go"]
([3, 5, 0, 0, 4, -1, 0], [1, 1, 0, 0, 0, 0], 6)
"""

from collections.abc import Iterable
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from . import _jugs
from ._generate import generate
from ._puzzle import Puzzle, PuzzleLike, json_form

__all__ = ["JugsEnv"]

Observation = NDArray[np.int64]
_GOAL_KINDS = ["amounts", "state", "total"]


class JugsEnv(gymnasium.Env[Observation, int], gymnasium.utils.EzPickle):
    """Each episode is one of `puzzles`, at random, or `options["puzzle"]` if `reset` is given that.

    - An observation of n jugs is their capacities, their levels, the goal padded with -1 to n
      numbers, and the kind of goal: 0 for amounts, 1 for a state and 2 for a total.
    - An action is an index into `actions`: the fills, then the empties, then the pours. One that is
      illegal changes nothing.
    - The reward is minus the move's cost, and at most -1. The episode terminates at the goal.
    - `info["action_mask"]` is 1 for each legal action that shifts water. `info["to_go"]` is the
      least cost from here to the goal, or -1 if no plan is left or the timeout came first.

    Args:
        puzzles: Puzzles or a data set's rows, all with the same number of jugs. By default,
            `generate(count=1000)`.
        max_steps: An episode is truncated after this many.
        timeout: The most seconds to spend on each `to_go`.
    """

    def __init__(
        self,
        puzzles: Puzzle | Iterable[PuzzleLike] | None = None,
        max_steps: int = 100,
        timeout: float | None = 10,
    ) -> None:
        given: Iterable[Any] = generate(count=1000) if puzzles is None else _as_many(puzzles)
        self.puzzles = [Puzzle.from_dict(puzzle) for puzzle in given]
        gymnasium.utils.EzPickle.__init__(self, self.puzzles, max_steps, timeout)
        if len({len(puzzle.capacities) for puzzle in self.puzzles}) != 1:
            raise ValueError("puzzles: give at least one, and all with the same number of jugs")
        self.max_steps, self._limits = max_steps, (timeout, None)

        self.puzzle = self.puzzles[0]
        self._episode = _jugs.Episode(json_form(self.puzzle))
        self.actions = self._episode.actions()
        self.action_space = gymnasium.spaces.Discrete(len(self.actions))  # type: ignore[assignment]
        largest = max(max(_at_start(puzzle)) for puzzle in self.puzzles)
        shape = (len(_at_start(self.puzzle)),)
        self.observation_space = gymnasium.spaces.Box(-1, max(largest, 2), shape, np.int64)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        if options and "puzzle" in options:
            puzzle = Puzzle.from_dict(options["puzzle"])
            if np.array(_at_start(puzzle)) not in self.observation_space:
                raise ValueError(f"{puzzle!r} does not fit {self.observation_space}")
        else:
            puzzle = self.puzzles[self.np_random.integers(len(self.puzzles))]
        self.puzzle, self._episode, self._steps = puzzle, _jugs.Episode(json_form(puzzle)), 0
        self._numbers, jugs = _at_start(puzzle), len(puzzle.capacities)
        self._levels = slice(jugs, 2 * jugs)
        return self._observe()

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        cost = self._episode.play(action)
        self._steps += 1
        observation, info = self._observe()
        is_at_goal = info["to_go"] == 0
        is_cut_short = not is_at_goal and self._steps >= self.max_steps
        return observation, -float(cost or 1), is_at_goal, is_cut_short, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The action mask, under the name that sb3-contrib's `MaskablePPO` asks for."""
        return np.frombuffer(self._mask, np.int8).astype(np.bool_)

    def _observe(self) -> tuple[Observation, dict[str, Any]]:
        self._numbers[self._levels], self._mask, to_go = self._episode.observe(self._limits)
        mask = np.frombuffer(bytearray(self._mask), np.int8)
        info = {"action_mask": mask, "to_go": -1 if to_go is None else to_go}
        return np.array(self._numbers, np.int64), info


def _as_many(puzzles: Puzzle | Iterable[PuzzleLike]) -> Iterable[PuzzleLike]:
    return [puzzles] if isinstance(puzzles, Puzzle | dict) else puzzles


def _at_start(puzzle: Puzzle) -> list[int]:
    """The first observation."""
    goal, jugs = json_form(puzzle).get("goal"), len(puzzle.capacities)
    if goal is None:
        raise ValueError(f"{puzzle!r} has no goal")
    ((kind, wanted),) = goal.items()
    numbers = [wanted] if kind == "total" else [-1 if x is None else x for x in wanted]
    padded = (numbers + [-1] * jugs)[:jugs]
    return [*puzzle.capacities, *puzzle.start, *padded, _GOAL_KINDS.index(kind)]


gymnasium.register("Jugs-v0", entry_point="jugs.gym:JugsEnv")
