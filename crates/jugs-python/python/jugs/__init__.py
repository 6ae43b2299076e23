"""Optimal plans for water-jug puzzles, a grader for written answers, and data sets.

>>> import jugs
>>> jugs.solve(jugs.Puzzle([3, 5], goal=4)).length
6

`jugs.gym` has a Gymnasium environment.
"""

import os

from . import _jugs
from ._generate import Row, generate
from ._puzzle import Puzzle, PuzzleLike
from ._questions import check, explore, hint, plans, prompt, solve
from ._results import Hint, LongPlan, Plans, Solution, Survey, Verdict
from ._reward import Reward, reward

__all__ = [
    "Hint",
    "LongPlan",
    "Plans",
    "Puzzle",
    "PuzzleLike",
    "Reward",
    "Row",
    "Solution",
    "Survey",
    "Verdict",
    "check",
    "explore",
    "generate",
    "hint",
    "plans",
    "prompt",
    "reward",
    "solve",
]
__version__ = _jugs.VERSION

if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_jugs.after_fork)
