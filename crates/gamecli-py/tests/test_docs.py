"""The manual's examples, and the docstrings."""

import doctest
import inspect
import re
from pathlib import Path
from typing import Any

import pytest
from support import FIXTURES, REPOSITORY

import gamecli


@pytest.mark.parametrize("page", ["docs/python.md", "crates/gamecli-py/README.md"])
def test_every_example_runs_and_prints_what_is_shown(
    page: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    (tmp_path / "fixtures").symlink_to(FIXTURES)
    monkeypatch.chdir(tmp_path)
    text = (REPOSITORY / page).read_text(encoding="utf-8")
    runner = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE)
    names: dict[str, Any] = {}
    for language, code in re.findall(r"^```(python|pycon)\n(.*?)^```", text, re.M | re.S):
        if language == "python":
            exec(code, names)
        else:
            test = doctest.DocTestParser().get_doctest(code, names, page, page, 0)
            runner.run(test, clear_globs=False)
            names = test.globs
    assert (runner.failures, runner.tries > 3) == (0, True)


@pytest.mark.parametrize("module", [gamecli, gamecli.blokus, gamecli.reversi])
def test_everything_public_has_a_docstring(module: Any) -> None:  # noqa: ANN401
    public = [getattr(module, name) for name in module.__all__ if name != "Source"]
    for value in filter(callable, public):
        assert value.__doc__, value
        for name, member in vars(value).items() if inspect.isclass(value) else ():
            if not name.startswith("_") and not isinstance(member, str):
                assert member.__doc__, (value, name)
