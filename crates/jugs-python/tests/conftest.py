import json
import subprocess
import sysconfig
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import pytest

Command = Callable[[str, Iterable[Any]], list[dict[str, Any]]]

ROOT = Path(__file__).parents[3]
SCRIPT = Path(sysconfig.get_path("scripts"), "jugs")


@pytest.fixture
def command() -> Command:
    """Runs the installed `jugs` on some JSON values, and gives the ones that it prints."""

    def run(arguments: str, values: Iterable[Any]) -> list[dict[str, Any]]:
        lines = "".join(json.dumps(value) + "\n" for value in values)
        done = subprocess.run(
            [SCRIPT, *arguments.split()], input=lines, capture_output=True, text=True, check=False
        )
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run
