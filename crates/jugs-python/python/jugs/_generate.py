"""Data sets."""

from collections.abc import Iterator
from typing import Any, Literal, TypedDict

from . import _jugs


class Row(TypedDict):
    """One puzzle of a data set. `length` and `plan` are None if it is impossible."""

    id: str
    prompt: str
    puzzle: dict[str, Any]
    length: int | None
    plan: list[str] | None


def generate(
    *,
    jugs: int = 3,
    max_capacity: int = 20,
    length: int | range | str | None = None,
    count: int = 10,
    seed: int = 0,
    closed: bool = False,
    goal_kind: Literal["amount", "state"] = "amount",
    shard: str = "1/1",
    balance: bool = False,
    impossible: float = 0.0,
    shuffle: bool = False,
    unique: bool = False,
    all_jugs: bool = False,
    hardest: bool = False,
    timeout: float | None = 10,
    memory: int | None = None,
) -> Iterator[Row]:
    """Yields distinct puzzles as the rows that `jugs generate --format dataset` prints.

    If there are too few such puzzles, it yields what there is and then warns.

    Args:
        jugs: How many jugs each puzzle has.
        max_capacity: The largest capacity.
        length: The length of the optimal plan: 12, `range(10, 16)`, "10..15" or "20..". By default
            4 or more.
        count: How many puzzles to make.
        seed: The same seed gives the same puzzles everywhere.
        closed: Neither tap nor drain; the largest jug starts full.
        goal_kind: One "amount" in any jug, or a "state" with a level for every jug.
        shard: Some of N parts of the pool, such as "1..9/10" or "10/10". No two of the N share a
            set of capacities, whatever the seeds.
        balance: Give every length in the range an equal share.
        impossible: The share of the puzzles that have no plan.
        shuffle: Put the jugs in random order.
        unique: Only puzzles with exactly one optimal plan.
        all_jugs: Only puzzles that would take longer without any one of their jugs.
        hardest: The longest puzzles, longest first, in place of `length`.
        timeout: The most seconds to spend on each puzzle.
        memory: The most bytes to use; by default half of what is free.

    Raises:
        ValueError: At once, if the options can't be met together.
        RuntimeError: In place of the next row, if a limit comes first.

    >>> next(generate(jugs=2, max_capacity=5, length=6))["puzzle"]
    {'capacities': [3, 5], 'goal': {'amounts': [4]}}
    """
    if isinstance(length, range) and length.step == 1:
        length = f"{length.start}..{length.stop - 1}"
    rows = _jugs.Rows(locals(), (timeout, memory))
    return (row for batch in iter(rows.batch, []) for row in batch)
