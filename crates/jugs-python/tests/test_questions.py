import copy
import inspect
import json
import math
import pickle
from typing import Any
from xml.etree import ElementTree

import numpy as np
import pytest
from conftest import ROOT, Command

import jugs
from jugs import Puzzle

DIE_HARD = Puzzle([3, 5], goal=4)
PUZZLES = [
    DIE_HARD,
    Puzzle([4, 6], goal=3),
    Puzzle([8, 5, 3], goal=[4, 4], closed=True),
    Puzzle([3, 5, 7], state=[None, 1, 0], start=[1, 0, 0], cost="volume", ban=["pour C _"]),
    Puzzle([3, 5], total=7, cost={"fill _": 3}, avoid=[[0, 5]]),
    Puzzle([14, 50], goal=25, max_moves=5, nearest="either", drain=False),
]


def test_results_are_the_commands(command: Command) -> None:
    forms = [puzzle.to_dict() for puzzle in PUZZLES]
    assert list(map(jugs.solve, PUZZLES)) == command("solve --batch -", forms)
    assert [jugs.plans(form, "direct", limit=3) for form in forms] == command(
        "plans --batch - --which direct --limit 3", forms
    )
    assert [jugs.explore(DIE_HARD)] == command("explore 3 5 --format json", [])
    assert [jugs.explore(PUZZLES[1])] == command("explore 4 6 --format json", [])

    replies: list[Any] = [["fill A", "pour A B"], "impossible", "fill Z", "hmm", None]
    for reply in replies:
        answered = [form | {"plan": reply} for form in forms]
        verdicts = [jugs.check(form, reply, trace=True) for form in forms]
        assert verdicts == command("check --batch - --trace", answered)
    begun = [form | {"plan": ["pour A B"]} for form in forms]
    assert list(map(jugs.hint, begun)) == command("hint --batch -", begun)


@pytest.mark.parametrize(
    "result", [jugs.Solution, jugs.Verdict, jugs.Hint, jugs.Plans, jugs.Survey]
)
def test_each_key_of_the_json_is_an_attribute(result: type) -> None:
    name = "result" if result is jugs.Solution else result.__name__.lower()
    schema = json.loads((ROOT / f"generated/{name}.schema.json").read_text("utf-8"))
    if "anyOf" in schema:
        schema = schema["$defs"][schema["anyOf"][0]["$ref"].removeprefix("#/$defs/")]
    keys = schema["properties"].keys()
    assert keys - inspect.get_annotations(result).keys() == {"id"}


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_puzzles_and_results_are_values(puzzle: Puzzle) -> None:
    assert eval(repr(puzzle)) == puzzle != Puzzle([1], goal=1)
    assert len({puzzle, Puzzle.from_dict(puzzle.to_dict())}) == 1
    assert str(puzzle) in jugs.prompt(puzzle)
    results = [jugs.solve(puzzle), jugs.hint(puzzle), jugs.plans(puzzle), jugs.explore(puzzle)]
    for value in [puzzle, jugs.check(puzzle, []), *results]:
        for other in [pickle.loads(pickle.dumps(value)), copy.deepcopy(value)]:
            assert (type(other), other) == (type(value), value)


@pytest.mark.parametrize(
    "form",
    [
        {"capacities": [3, -5], "goal": {"amounts": [4]}},
        {"capacities": [3, 5.5], "goal": {"amounts": [4]}},
        {"capacities": [3, "5"], "goal": {"amounts": [4]}},
        {"capacities": [3, 10**19], "goal": {"amounts": [4]}},
        {"capacities": [3, 7**200], "goal": {"amounts": [4]}},
        {"capacities": [3, 5], "goal": {"state": [4]}},
        {"capacities": [3, 5], "goal": {"total": 4}, "start": [4, 0]},
        {"capacities": [3, 5], "goal": {"total": 4}, "ban": ["fill C"]},
        {"capacities": [3, 5], "goal": {"total": 4}, "closed": True},
        {"capacities": [3, 5]},
    ],
)
def test_bad_input_gets_the_commands_message(form: dict[str, Any], command: Command) -> None:
    with pytest.raises(ValueError, match=r"\w") as raised:
        jugs.solve(form)
    assert command("solve --batch -", [form])[0]["reason"] == f"line 1: {raised.value}"


def test_other_bad_input_is_named() -> None:
    cyclic: list[Any] = []
    cyclic.append(cyclic)
    anything: Any
    for anything in [None, 3, "3 5", [3, 5], object(), {"capacities": cyclic}]:
        with pytest.raises(ValueError, match="expected"):
            jugs.hint(anything)
    with pytest.raises(ValueError, match="exactly one"):
        Puzzle([3, 5], goal=4, total=4)
    with pytest.raises(ValueError, match="timeout"):
        jugs.solve(DIE_HARD, timeout=-1)
    with pytest.raises(ValueError, match=r"plan: .*jug C"):
        jugs.hint(DIE_HARD, ["fill C"])


def test_numpy_values_and_any_sequence_will_do() -> None:
    capacities: Any = np.array([3, 5])
    assert Puzzle(capacities, goal=capacities[0] + 1) == Puzzle(range(3, 6, 2), (4,)) == DIE_HARD
    plan = jugs.solve(DIE_HARD).plan
    assert jugs.check(DIE_HARD, np.array(plan)).verdict == "optimal"


def test_numbers_past_64_bits_are_exact() -> None:
    solution = jugs.solve(Puzzle([1000, 10**18], goal=5 * 10**17, cost={"fill _": 10**18}))
    assert solution.cost == 10**18 + 10**15 - 1
    assert jugs.solve(Puzzle([10**18] * 20, total=2 * 10**19)).length == 20
    assert jugs.plans(Puzzle([1] * 22, total=22), count=True).count == math.factorial(22)


def test_a_long_plan_is_lazy() -> None:
    solution = jugs.solve(Puzzle([1, 10**18], goal=5 * 10**17))
    plan = pickle.loads(pickle.dumps(solution)).plan
    assert (len(plan), plan[2], plan[3:0:-2]) == (10**18, "fill A", ["pour A B"] * 2)
    assert plan == solution.plan
    assert len(repr(solution)) < 300

    puzzle = Puzzle([1, 200_000], goal=60_000)
    listed = jugs.solve(puzzle).plan
    assert isinstance(listed, jugs.LongPlan)
    assert listed == ["fill A", "pour A B"] * 60_000
    assert jugs.check(puzzle, listed).verdict == "optimal"


def test_a_notebook_gets_a_storyboard_where_one_can_be_drawn() -> None:
    svg = pickle.loads(pickle.dumps(jugs.solve(DIE_HARD)))._repr_svg_()
    assert "pour B A" in "".join(ElementTree.fromstring(svg).itertext())
    assert jugs.solve(Puzzle([1, 10**9], goal=10**8))._repr_svg_() is None


def test_a_limit_is_a_result() -> None:
    large = Puzzle([977, 982, 985, 999])
    assert jugs.explore(large, timeout=0.01).reason == "the time limit came first; raise timeout"
    assert jugs.explore(Puzzle([10**6, 999_999]), memory=2**20).status == "gave-up"
