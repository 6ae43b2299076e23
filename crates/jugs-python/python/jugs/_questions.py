"""What can be asked of one puzzle.

Each call takes a `timeout` in seconds and `memory` in bytes, by default half of what is free. If a
limit comes first, the result's `status` is "gave-up". Bad input raises `ValueError`.
"""

import json
from collections.abc import Iterable
from decimal import Decimal
from typing import Any, Literal

from . import _jugs
from ._puzzle import PuzzleLike, json_form
from ._results import Hint, LongPlan, Plans, Solution, Survey, Verdict

Numbering = Literal["size", "from-0", "from-1"]

_to_json = json.JSONEncoder(default=list, ensure_ascii=False).encode


def solve(
    puzzle: PuzzleLike, *, timeout: float | None = None, memory: int | None = None
) -> Solution:
    """Finds an optimal plan, or proves that there is none.

    The plan is a list of moves, or a `LongPlan` if it has over 100,000.

    >>> solve({"capacities": [2, 7], "goal": {"amounts": [5]}})
    Solution(status='solved', length=2, cost=2, plan=['fill B', 'pour B A'], end=[2, 5])
    """
    solver = _jugs.Solver(json_form(puzzle))
    solution = Solution(solver.report((timeout, memory)))
    solution._solver = solver
    if "length" in solution and "plan" not in solution:
        solution["plan"] = LongPlan(solver, solution["length"])
    return solution


def check(
    puzzle: PuzzleLike,
    reply: str | Iterable[Any] | None,
    *,
    numbering: Numbering | None = None,
    trace: bool = False,
    timeout: float | None = 10,
    memory: int | None = None,
) -> Verdict:
    """Grades an answer as it was written.

    Args:
        puzzle: Without a goal, any legal plan is valid.
        reply: A plan, a model's whole reply, a list of moves, or chat messages.
        numbering: What a bare number says of its jug. By default every sensible way must agree.
        trace: Whether to give the levels and the least cost to go after each move.

    >>> from jugs import Puzzle
    >>> check(Puzzle([2, 7], goal=5), "<answer>Fill the big jug, then pour B into A.</answer>")
    Verdict(verdict='optimal', length=2, best=2, end=[2, 5])
    """
    given = json_form(puzzle)
    numbering = numbering or _key(given, "numbering")
    return Verdict(_jugs.check(given, encoded(reply), numbering, trace, (timeout, memory)))


def hint(
    puzzle: PuzzleLike,
    plan: str | Iterable[Any] | None = None,
    *,
    numbering: Numbering | None = None,
    timeout: float | None = None,
    memory: int | None = None,
) -> Hint:
    """Gives the least cost to the goal, and every best next move.

    Args:
        plan: The moves made so far, written in any way that `check` reads. By default they are
            those under the puzzle's own "plan" key, if it has one, as a row does.

    >>> from jugs import Puzzle
    >>> hint(Puzzle([3, 5], goal=4), ["fill B"])
    Hint(status='solved', levels=[0, 5], to_go=5, best=['pour B A'])
    """
    given = json_form(puzzle)
    plan = _key(given, "plan") if plan is None else plan
    moves = None if plan is None else encoded(plan)
    return Hint(_jugs.hint(given, moves, numbering or _key(given, "numbering"), (timeout, memory)))


def plans(
    puzzle: PuzzleLike,
    which: Literal["optimal", "direct", "all"] = "optimal",
    *,
    limit: int = 100,
    count: bool = False,
    timeout: float | None = 10,
    memory: int | None = None,
) -> Plans:
    """Lists plans, cheapest first. None returns to a state, or goes on past a goal.

    Args:
        which: Those of the least cost, those with no shortcut, or all.
        limit: The most plans to list. The list is also cut at ten million moves in all.
        count: Only count them, exactly.

    >>> from jugs import Puzzle
    >>> [len(plan) for plan in plans(Puzzle([3, 5], goal=4), "direct").plans]
    [6, 8]
    """
    found = Plans(
        _jugs.plans(json_form(puzzle), which, None if count else limit, (timeout, memory))
    )
    for key in found.keys() & {"count", "found"}:
        # A huge count comes as its digits, and `int` alone reads only so many.
        found[key] = int(Decimal(found[key]))
    return found


def explore(
    puzzle: PuzzleLike, *, timeout: float | None = None, memory: int | None = None
) -> Survey:
    """Surveys every state that the rules can reach. It ignores any goal.

    >>> explore({"capacities": [3, 5]}).hardest_amount
    {'amount': 4, 'length': 6}
    """
    survey = Survey(_jugs.explore(json_form(puzzle), (timeout, memory)))
    if "missing" in survey:
        survey["missing"] = [list(pair) for pair in survey["missing"]]
    return survey


def prompt(puzzle: PuzzleLike) -> str:
    """States any puzzle for a language model, as the rows of `generate` do."""
    return _jugs.prompt(json_form(puzzle))


def encoded(reply: object) -> str | bytes:
    """Text as it is, and anything else as JSON, in which the native reader finds the answer."""
    return reply if isinstance(reply, str) else _to_json(reply).encode(errors="replace")


def _key(given: Any, key: str) -> Any:
    """What is no mapping has no keys here, and is refused by the native reader."""
    return given.get(key) if hasattr(given, "get") else None
