"""A reward for reinforcement learning, in the form that TRL's trainers call."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from . import _jugs
from ._puzzle import PuzzleLike, json_form
from ._questions import encoded

Completion = str | Sequence[Mapping[str, Any]]


@dataclass(frozen=True)
class Reward:
    """A reward function with a score of your own for each verdict; see `reward`.

    >>> from jugs import Puzzle
    >>> Reward(unreadable=-1)(["no idea"], [Puzzle([3, 5], goal=4)])
    [-1]
    """

    optimal: float = 1.0
    valid: float = 0.5
    missed: float = 0.0
    illegal: float = 0.0
    unreadable: float = 0.0
    timeout: float | None = 10
    """The most seconds to spend on finding each puzzle's optimum."""

    __name__ = "jugs_reward"

    def __call__(
        self, completions: Sequence[Completion], puzzle: Sequence[PuzzleLike], **columns: Any
    ) -> list[float | None]:
        if len(completions) != len(puzzle):
            raise ValueError(f"there are {len(completions)} completions for {len(puzzle)} puzzles")
        answered = list(zip(map(json_form, puzzle), map(encoded, completions), strict=True))
        verdicts = _jugs.verdicts(answered, (self.timeout, None))
        return [getattr(self, verdict) if verdict else None for verdict in verdicts]


def reward(
    completions: Sequence[Completion], puzzle: Sequence[PuzzleLike], **columns: Any
) -> list[float | None]:
    """Scores a batch of replies: 1 if optimal, 0.5 if right but longer, and 0 if wrong.

    Saying "impossible" is optimal where it is true. The score is None only if the solver can't
    tell within its limits. `Reward` takes other scores.

    Args:
        completions: Each is a model's whole reply, or chat messages that end with it.
        puzzle: The data set's `puzzle` column, with one for each completion.
        columns: Ignored, like `prompts` and whatever else a trainer passes.

    >>> from jugs import Puzzle
    >>> reward(["fill B, pour B A", "fill A"], [Puzzle([3, 5], goal=2)] * 2)
    [1.0, 0.0]
    """
    return _DEFAULT(completions, puzzle)


_DEFAULT = Reward()
