"""Panics, signals, threads and forks."""

import multiprocessing
import signal
import subprocess
import sys
import threading
from collections.abc import Callable

import pytest
from conftest import SCRIPT

import jugs
from jugs import Puzzle

ENDLESS: list[Callable[[], object]] = [
    lambda: jugs.explore(Puzzle([977, 982, 985, 999], max_moves=10**6)),
    lambda: jugs.plans(Puzzle([30, 41, 53], goal=1), "all", count=True, timeout=None),
    lambda: next(jugs.generate(jugs=20, max_capacity=100, length=199, timeout=None)),
    lambda: next(
        jugs.generate(jugs=9, max_capacity=99, length=14, goal_kind="state", timeout=None)
    ),
]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such call")


def test_a_panic_is_an_exception() -> None:
    with pytest.raises(RuntimeError, match="this was asked for"):
        jugs._jugs.panic()


@pytest.mark.parametrize("work", ENDLESS)
def test_ctrl_c_stops_long_work(work: Callable[[], object]) -> None:
    # The timer's thread can run only if the work releases the GIL.
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        work()


def wide_work() -> tuple[list[jugs.Row], jugs.Survey]:
    return list(jugs.generate(count=500)), jugs.explore(Puzzle([47, 52, 55, 69]))


@posix_only
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_does_without_its_parents_threads() -> None:
    in_parent = wide_work()
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(wide_work).get(timeout=120) == in_parent


def test_the_command_has_its_exit_codes() -> None:
    def code(*arguments: str) -> int:
        return subprocess.run([SCRIPT, *arguments], capture_output=True, check=False).returncode

    assert [code("solve", "4", "6", "--goal", goal) for goal in ["2", "3", "x"]] == [0, 1, 2]


@posix_only
def test_ctrl_c_ends_the_command() -> None:
    arguments = "solve 1 1e18 --goal 1e17 --format moves --full"
    with subprocess.Popen([SCRIPT, *arguments.split()], stdout=subprocess.PIPE) as process:
        assert process.stdout
        assert process.stdout.readline() == b"fill A\n"
        process.send_signal(signal.SIGINT)
        assert process.wait(timeout=60) == -signal.SIGINT


@posix_only
def test_a_signal_stops_a_walk_along_a_long_plan() -> None:
    plan = jugs.solve(Puzzle([1, 10**18], goal=10**17)).plan
    assert plan
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.1)
    with pytest.raises(KeyboardInterrupt):
        plan[-1]
    signal.signal(signal.SIGALRM, before)
