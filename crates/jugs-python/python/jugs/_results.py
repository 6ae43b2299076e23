"""Results: the command's JSON, with each key also an attribute that is None when it is absent."""

from __future__ import annotations

import inspect
import reprlib
from collections.abc import Iterator, Sequence
from itertools import islice
from operator import eq, methodcaller
from typing import Any, Literal, overload

from . import _jugs

Status = Literal["solved", "impossible", "gave-up"]

_BRIEF = reprlib.Repr()
_BRIEF.maxlist = 12
_BRIEF.maxstring = _BRIEF.maxother = _BRIEF.maxlong = 300


class Result(dict[str, Any]):
    def __init_subclass__(cls) -> None:
        for key in inspect.get_annotations(cls):
            if not key.startswith("_"):
                setattr(cls, key, property(methodcaller("get", key)))

    def __repr__(self) -> str:
        keys = ", ".join(f"{key}={_BRIEF.repr(value)}" for key, value in self.items())
        return f"{type(self).__name__}({keys})"


class Solution(Result):
    """What `solve` found. A notebook shows it as a storyboard.

    If the `status` is "solved", `plan` is optimal: it has `length` moves, costs `cost` and leaves
    the jugs at `end`. Otherwise `reason` gives the proof, or the limit that came first.
    """

    status: Status
    length: int | None
    cost: int | None
    plan: Sequence[str] | None
    end: list[int] | None
    reached: int | None
    reason: str | None
    at_least: int | None
    _solver: _jugs.Solver

    def _repr_svg_(self) -> str | None:
        return self._solver.storyboard() if self.status == "solved" else None


class Verdict(Result):
    """What `check` makes of an answer.

    `best` is the least cost, `step` counts from 1 to the one at fault, and `end` is the levels
    after the last legal move. If a limit came before any `verdict`, the `status` is "gave-up".
    """

    verdict: Literal["optimal", "valid", "missed", "illegal", "unreadable"] | None
    claim: Literal["impossible"] | None
    length: int | None
    cost: int | None
    best: int | None
    step: int | None
    reason: str | None
    end: list[int] | None
    trace: list[dict[str, Any]] | None
    status: Literal["gave-up"] | None
    at_least: int | None


class Hint(Result):
    """From `levels`, the least cost to the goal is `to_go`, and each move in `best` keeps to it."""

    status: Status
    levels: list[int]
    to_go: int | None
    best: list[str] | None
    reached: int | None
    reason: str | None
    at_least: int | None


class Plans(Result):
    """How many plans there are, if that is known, and the cheapest; `cut` if there may be more."""

    status: Status
    count: int | None
    found: int | None
    cut: bool | None
    plans: list[list[str]] | None
    reached: int | None
    reason: str | None
    at_least: int | None


class Survey(Result):
    """Every reachable state, summed up; or, if a limit came first, the `status` "gave-up".

    `levels` counts the states at each distance from the start. `amounts` has the fewest moves to
    each amount, and `missing` the inclusive ranges of those that can't be had.
    """

    states: int | None
    levels: list[int] | None
    amounts: list[dict[str, int]] | None
    missing: list[list[int]] | None
    hardest_amount: dict[str, int] | None
    hardest_state: dict[str, Any] | None
    status: Literal["gave-up"] | None
    reason: str | None
    at_least: int | None


class LongPlan(Sequence[str]):
    """A plan of over 100,000 moves, which are made as they are asked for.

    Iterate or slice it. An index walks the plan from its start.
    """

    def __init__(self, solver: _jugs.Solver, length: int) -> None:
        self._solver, self._length = solver, length

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[str]:
        return self._solver.moves()

    def __reversed__(self) -> Iterator[str]:
        return reversed(list(self))

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        places = range(self._length)[index]
        if isinstance(places, int):
            return next(islice(self, places, None))
        if places.step < 0:
            return self[places[-1] : places[0] + 1 : -places.step][::-1] if places else []
        return list(islice(self, places.start, places.stop, places.step))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, LongPlan | list):
            return NotImplemented
        if isinstance(other, LongPlan) and self._solver == other._solver:
            return True
        return len(self) == len(other) and all(map(eq, self, other))

    def __repr__(self) -> str:
        return f"<{self._length} moves: {', '.join(self[:4])}, ...>"
