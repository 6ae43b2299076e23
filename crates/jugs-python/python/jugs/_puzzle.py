"""A validated puzzle."""

from __future__ import annotations

import copy
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from . import _jugs


class Puzzle:
    """Jugs, their rules and a goal. It is immutable, and can't be built invalid.

    Give one of `goal`, `state` and `total`; only `check` and `explore` can do without.

    Args:
        capacities: How much each jug holds. The jugs are named A, B, C... in this order.
        goal: An amount in any jug, or several amounts in different jugs.
        state: A level for each jug; None is any level.
        total: The amount in all the jugs together.
        start: The levels at first. By default all are empty, but without a tap the first largest
            jug is full.
        closed: Neither tap nor drain.
        tap: Whether jugs can be filled.
        drain: Whether jugs can be emptied.
        cost: What to minimise: "moves", "volume", or prices such as `{"fill _": 3}`.
        avoid: States that no move may lead to; None is any level.
        ban: Moves that are never made, such as "pour D _", where _ is any jug.
        max_moves: Longer plans do not count.
        nearest: Settle for the closest value "below" the goal, or on "either" side.

    Raises:
        ValueError: If that is no valid puzzle.

    >>> Puzzle([8, 5, 3], state=[4, 4, None], closed=True).start
    (8, 0, 0)
    """

    __slots__ = ("_json", "_start")

    def __init__(
        self,
        capacities: Sequence[int],
        goal: int | Sequence[int] | None = None,
        *,
        state: Sequence[int | None] | None = None,
        total: int | None = None,
        start: Sequence[int] | None = None,
        closed: bool = False,
        tap: bool = True,
        drain: bool = True,
        cost: Literal["moves", "volume"] | Mapping[str, int] = "moves",
        avoid: Sequence[Sequence[int | None]] = (),
        ban: Sequence[str] = (),
        max_moves: int | None = None,
        nearest: Literal["below", "either"] | None = None,
    ) -> None:
        amounts = goal if goal is None or hasattr(goal, "__len__") else [goal]
        goals = {"amounts": amounts, "state": state, "total": total}
        self._json, self._start = _jugs.validated(
            {
                "capacities": capacities,
                "goal": goals if any(given is not None for given in goals.values()) else None,
                "start": start,
                "tap": False if closed else tap,
                "drain": False if closed else drain,
                "cost": cost,
                "avoid": avoid,
                "ban": ban,
                "max_moves": max_moves,
                "nearest": nearest,
            }
        )

    @classmethod
    def from_dict(cls, puzzle: PuzzleLike) -> Puzzle:
        """Reads the JSON form, a data set's row or a reasoning-gym entry."""
        self = cls.__new__(cls)
        self._json, self._start = _jugs.validated(json_form(puzzle))
        return self

    def to_dict(self) -> dict[str, Any]:
        """The JSON form, without the keys that have their defaults."""
        return copy.deepcopy(self._json)

    @property
    def capacities(self) -> tuple[int, ...]:
        """How much each jug holds."""
        return tuple(self._json["capacities"])

    @property
    def start(self) -> tuple[int, ...]:
        """How much each jug holds at first."""
        return tuple(self._start)

    @property
    def goal(self) -> dict[str, Any] | None:
        """The goal in its JSON form, such as `{"amounts": [4]}`."""
        return copy.deepcopy(self._json.get("goal"))

    def __eq__(self, other: object) -> bool:
        return self._json == other._json if isinstance(other, Puzzle) else NotImplemented

    def __hash__(self) -> int:
        return hash(repr(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).from_dict, (self._json,)

    def __repr__(self) -> str:
        rules = dict(self._json)
        capacities, goal = rules.pop("capacities"), rules.pop("goal", {})
        if amounts := goal.get("amounts"):
            goal = {"goal": amounts[0] if len(amounts) == 1 else amounts}
        keywords = "".join(f", {name}={value!r}" for name, value in (goal | rules).items())
        return f"Puzzle({capacities}{keywords})"

    def __str__(self) -> str:
        """The puzzle in English."""
        return _jugs.in_words(self._json)


PuzzleLike = Puzzle | Mapping[str, Any]
"""A `Puzzle`, a dict in the JSON form, a data set's row or a reasoning-gym entry."""


def json_form(puzzle: PuzzleLike) -> Mapping[str, Any]:
    return puzzle._json if isinstance(puzzle, Puzzle) else puzzle
