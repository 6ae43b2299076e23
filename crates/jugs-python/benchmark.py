"""Times the package beside reasoning-gym, in one process: `cargo xtask python --bench`.

Each figure is the best of several runs, in CPU time over all threads. Both sides grade the same
replies, and the scores are checked. Only jugs also works out whether a plan is optimal.
"""

import time
from collections.abc import Callable
from typing import Any

import reasoning_gym
from reasoning_gym.utils import extract_answer

import jugs
from jugs.gym import JugsEnv

THOUGHT = "I fill one jug and pour it into another, and keep track of what is left in each.\n"


def microseconds_each(work: Callable[[], int]) -> float:
    """`work` returns how many things it did."""

    def once() -> float:
        began = time.process_time()
        count = work()
        return (time.process_time() - began) / count * 1e6

    return min(once() for _ in range(5))


def compare(task: str, ours: Callable[[], int], theirs: Callable[[], int]) -> None:
    mine, peer = microseconds_each(ours), microseconds_each(theirs)
    print(f"| {task} | {mine:.1f} µs | {peer:,.1f} µs | {peer / mine:,.1f} |", flush=True)


def grading(peer: Any, entries: list[dict[str, Any]], thoughts: int) -> None:
    replies = [f"{THOUGHT * thoughts}<answer>{entry['answer']}</answer>" for entry in entries]
    puzzles = [jugs.Puzzle.from_dict(entry).to_dict() for entry in entries]

    def theirs() -> int:
        scores = map(peer.score_answer, map(extract_answer, replies), entries)
        assert all(score == 1 for score in scores)
        return len(replies)

    def by_reward() -> int:
        assert all(score == 1 for score in jugs.reward(replies, puzzles))
        return len(replies)

    def by_check() -> int:
        assert all(verdict.verdict == "optimal" for verdict in map(jugs.check, puzzles, replies))
        return len(replies)

    def in_groups() -> int:
        assert all(score == 1 for score in jugs.reward(same_replies, same_puzzles))
        return len(eights)

    eights = [at // 8 for at in range(len(replies))]
    same_replies, same_puzzles = [replies[at] for at in eights], [puzzles[at] for at in eights]
    size = sum(map(len, replies)) // len(replies)
    compare(f"`reward`, replies of {size:,} characters", by_reward, theirs)
    compare("the same, with 8 replies to each puzzle", in_groups, theirs)
    compare(f"`check`, replies of {size:,} characters", by_check, theirs)


def generating(number_of_jugs: int, difficulty: int) -> None:
    """The peer's puzzles have capacities to 3 more than its difficulty, the least length."""
    options: dict[str, Any] = {"jugs": number_of_jugs, "max_capacity": difficulty + 3}
    peer = reasoning_gym.create_dataset(
        "jugs", size=10, seed=1, num_jugs=number_of_jugs, difficulty=difficulty
    )
    compare(
        f"`generate`, {number_of_jugs} jugs to {difficulty + 3}, {difficulty} moves or more",
        lambda: len(list(jugs.generate(**options, length=f"{difficulty}..", count=100))),
        lambda: len(list(peer)),
    )


def stepping(number_of_jugs: int, max_capacity: int) -> None:
    env = JugsEnv(jugs.generate(jugs=number_of_jugs, max_capacity=max_capacity, count=1000))
    actions = env.np_random.integers(len(env.actions), size=20_000).tolist()

    def play() -> int:
        env.reset(seed=0)
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return len(actions)

    each = microseconds_each(play)
    task = f"a random step of the environment, {number_of_jugs} jugs to {max_capacity}"
    print(f"| {task} | {each:.1f} µs, {1e6 / each:,.0f} a second | | |", flush=True)


def main() -> None:
    print("| task | jugs | reasoning-gym | times as fast |\n|---|---|---|---|")
    peer = reasoning_gym.create_dataset("jugs", size=200, seed=1)
    entries = list(peer) * 10
    for thoughts in [0, 10, 200]:
        grading(peer, entries, thoughts)
    for number_of_jugs, difficulty in [(3, 10), (3, 20), (4, 15)]:
        generating(number_of_jugs, difficulty)
    rows = microseconds_each(
        lambda: len(
            list(jugs.generate(max_capacity=100, length="4..29", balance=True, count=50_000))
        )
    )
    print(f"| `generate`, 50,000 balanced rows | {rows:.1f} µs | | |")
    for number_of_jugs, max_capacity in [(3, 20), (4, 100)]:
        stepping(number_of_jugs, max_capacity)


if __name__ == "__main__":
    main()
