"""The manual's examples."""

import re
from pathlib import Path

import pytest

MANUAL = (Path(__file__).parents[3] / "docs/python.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("code", re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL), ids=lambda code: code[:20])
def test_an_example_runs(code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(code, {})  # noqa: S102
