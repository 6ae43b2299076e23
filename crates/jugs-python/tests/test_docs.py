import doctest
import importlib
import pkgutil
import re
import runpy
from pathlib import Path

from conftest import ROOT

import jugs


def test_the_installed_package_is_the_one_under_test() -> None:
    assert "site-packages" in Path(jugs.__file__).parts


def test_the_manual_page_does_its_job(tmp_path: Path) -> None:
    page = (ROOT / "docs/python.md").read_text("utf-8")
    script = tmp_path / "page.py"
    script.write_text("\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)))
    names = runpy.run_path(str(script))

    train, test = (names[split].to_list() for split in ["train", "test"])
    assert (len(train), len(test)) == (50_000, 1_000)
    assert sum(row["plan"] is None for row in train) == 5_000
    trained_on = {tuple(sorted(row["puzzle"]["capacities"])) for row in train}
    assert trained_on.isdisjoint(tuple(sorted(row["puzzle"]["capacities"])) for row in test)


def test_the_docstrings_are_true() -> None:
    names = [module.name for module in pkgutil.iter_modules(jugs.__path__, "jugs.")]
    results = [doctest.testmod(importlib.import_module(name)) for name in ["jugs", *names]]
    assert sum(result.failed for result in results) == 0
    assert sum(result.attempted for result in results) > 10
