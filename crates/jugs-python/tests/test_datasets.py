import json
from collections import Counter
from pathlib import Path
from typing import Any

import datasets
import pytest
import reasoning_gym
from conftest import Command

import jugs


def answer(row: Any) -> str:
    return "Let me see.\n<answer>\n" + "\n".join(row["plan"] or ["impossible"]) + "\n</answer>"


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({}, ""),
        ({"hardest": True, "unique": True, "jugs": 2}, "--hardest --unique --jugs 2"),
        (
            {"length": range(4, 7), "balance": True, "impossible": 0.2, "shuffle": True},
            "--length 4..6 --balance --impossible 0.2 --shuffle",
        ),
        (
            {"closed": True, "goal_kind": "state", "all_jugs": True, "shard": "2..3/4", "seed": 9},
            "--closed --goal-kind state --all-jugs --shard 2..3/4 --seed 9",
        ),
    ],
)
def test_rows_are_the_commands(options: dict[str, Any], flags: str, command: Command) -> None:
    rows: list[Any] = list(jugs.generate(**options, count=50))
    assert rows == command(f"generate {flags} --count 50 --format dataset", [])
    assert len(rows) == 50


def test_rows_go_on_past_a_batch() -> None:
    rows = list(jugs.generate(max_capacity=60, length="4..13", balance=True, count=5000))
    assert Counter(row["length"] for row in rows) == dict.fromkeys(range(4, 14), 500)
    assert len({row["id"] for row in rows}) == 5000


def test_a_shortfall_is_never_silent() -> None:
    with pytest.warns(UserWarning, match="only 2 puzzles, not 10; widen length, or change max_cap"):
        assert len(list(jugs.generate(jugs=2, max_capacity=5, length=6))) == 2
    with pytest.raises(RuntimeError, match="raise timeout"):
        list(jugs.generate(jugs=20, max_capacity=100, length=199, timeout=0.01))
    with pytest.raises(ValueError, match="balance"):
        jugs.generate(balance=True)


@pytest.mark.parametrize("max_capacity", ["30", "1e18"])
def test_rows_survive_hugging_face(max_capacity: str, tmp_path: Path, command: Command) -> None:
    def load(name: str, rows: list[dict[str, Any]]) -> Any:
        (tmp_path / name).write_text("".join(json.dumps(row) + "\n" for row in rows))
        return datasets.Dataset.from_json(str(tmp_path / name), cache_dir=str(tmp_path))

    flags = f"--max-capacity {max_capacity} --length 4..6 --impossible 0.2 --format dataset"
    kinds = ["", "--closed", "--goal-kind state", "--closed --goal-kind state"]
    parts = [command(f"generate {flags} {kind}", []) for kind in kinds]
    rows = [row for part in parts for row in part]
    solved, hinted = command("solve --batch -", rows), command("hint --batch -", rows)
    assert [result.get("length") for result in solved] == [row["length"] for row in rows]
    assert len(rows) == 40

    apart = [load(f"{number}.jsonl", part) for number, part in enumerate(parts)]
    tables = [load("all.jsonl", rows), datasets.concatenate_datasets(apart)]
    for table in [*tables, datasets.Dataset.from_list(rows)]:
        table.to_json(tmp_path / "back.jsonl")
        back = [json.loads(line) for line in (tmp_path / "back.jsonl").read_text().splitlines()]
        assert command("solve --batch -", back) == solved
        assert command("hint --batch -", back) == hinted
        assert command("check --batch -", back) == command("check --batch -", rows)
        assert [jugs.solve(row).length for row in table] == [row["length"] for row in rows]
        assert jugs.reward([answer(row) for row in table], table["puzzle"]) == [1.0] * 40


def test_the_reward_takes_what_trl_passes() -> None:
    row = next(jugs.generate(jugs=2, max_capacity=5, length=6))
    assert row["plan"]
    texts = [
        answer(row),
        answer({"plan": ["fill A", "empty A", *row["plan"]]}),
        answer({"plan": row["plan"][:-1]}),
        answer({"plan": None}),
        row["prompt"],
        "\ud83d",
    ]
    earlier = [
        {"role": "assistant", "content": answer(row)},
        {"role": "assistant", "tool_calls": "..."},
        {"role": "tool", "content": "ok"},
    ]
    chats = [[*earlier, {"role": "assistant", "content": text}] for text in texts]
    parts = [[{"role": "assistant", "content": [{"type": "text", "text": x}]}] for x in texts]
    columns: dict[str, Any] = {key: [value] * 6 for key, value in row.items() if key != "prompt"}
    completions: Any
    for completions in [texts, chats, parts]:
        # As in `GRPOTrainer._calculate_rewards`.
        scores = jugs.reward(
            prompts=[row["prompt"]] * 6,
            completions=completions,
            completion_ids=[[0]] * 6,
            trainer_state=None,
            log_extra=print,
            log_metric=print,
            **columns,
        )
        assert scores == [1.0, 0.5, 0.0, 0.0, 0.0, 0.0]

    own = jugs.Reward(valid=0.2, missed=-0.5, unreadable=-1)
    assert own(texts, **columns) == [1.0, 0.2, -0.5, -0.5, -1, -1]
    assert own.__name__ == "jugs_reward"
    with pytest.raises(ValueError, match="6 completions for 1"):
        jugs.reward(texts, [row["puzzle"]])


def test_reasoning_gym_and_jugs_grade_each_other(command: Command) -> None:
    peer = reasoning_gym.create_dataset("jugs", size=10, seed=1, difficulty=6)
    assert [jugs.check(entry, entry["answer"]).verdict for entry in peer] == ["optimal"] * 10
    entries = command("generate --shuffle --format reasoning-gym", [])
    assert [peer.score_answer(entry["answer"], entry) for entry in entries] == [1.0] * 10
