import pickle

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

import jugs
from jugs import Puzzle
from jugs.gym import JugsEnv

PUZZLES = [
    Puzzle([3, 5, 7], goal=1),
    Puzzle([8, 5, 3], state=[4, 4, None], closed=True),
    Puzzle([3, 5, 7], total=11, cost="volume", ban=["fill A"], avoid=[[0, 0, 7]]),
    Puzzle([4, 6, 8], goal=3, nearest="below"),
]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("puzzles", [None, PUZZLES, Puzzle([3, 10**18], goal=6)])
def test_gymnasiums_own_checks_pass(puzzles: object) -> None:
    check_env(gymnasium.make("jugs.gym:Jugs-v0", puzzles=puzzles).unwrapped)


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_following_the_hints_earns_minus_the_least_cost(puzzle: Puzzle) -> None:
    env = pickle.loads(pickle.dumps(JugsEnv(PUZZLES)))
    observation, info = env.reset(options={"puzzle": puzzle})
    plan: list[str] = []
    earned, terminated = 0, False
    while not terminated:
        hint = jugs.hint(puzzle, plan)
        assert hint.best
        assert (info["to_go"], observation[3:6].tolist()) == (hint.to_go, hint.levels)
        ends = [jugs.check(puzzle, [*plan, move]).end for move in env.actions]
        assert info["action_mask"].tolist() == [end != hint.levels for end in ends]
        assert env.action_masks().tolist() == info["action_mask"].tolist()
        plan.append(hint.best[0])
        observation, reward, terminated, _, info = env.step(env.actions.index(plan[-1]))
        earned += reward
    assert -earned == jugs.solve(puzzle).cost


def test_an_episode_without_a_plan_is_truncated() -> None:
    env = JugsEnv(Puzzle([4, 6], goal=3, closed=True), max_steps=2)
    start, info = env.reset()
    assert info["to_go"] == -1
    for is_last in [False, True]:
        observation, *rest, _ = env.step(env.actions.index("fill A"))
        assert (observation.tolist(), rest) == (start.tolist(), [-1, False, is_last])
    with pytest.raises(ValueError, match="no action -1"):
        env.step(-1)


def test_vector_environments_stack_the_info() -> None:
    envs = gymnasium.make_vec("Jugs-v0", num_envs=2, puzzles=PUZZLES)
    envs.reset(seed=0)
    *_, info = envs.step(envs.action_space.sample())
    assert (info["action_mask"].shape, info["to_go"].shape) == ((2, 12), (2,))


def test_puzzles_must_fit_one_space() -> None:
    with pytest.raises(ValueError, match="same number of jugs"):
        JugsEnv([Puzzle([3, 5], goal=4), *PUZZLES])
    with pytest.raises(ValueError, match="does not fit"):
        JugsEnv(PUZZLES).reset(options={"puzzle": Puzzle([3, 5, 99], goal=4)})
