"""What the tests share: the repository's files, and the program whose answers are the measure."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

REPOSITORY = Path(__file__).parents[3]
FIXTURES = REPOSITORY / "fixtures"
PROGRAM = os.environ.get("GAMECLI_PROGRAM", REPOSITORY / "target/debug/gamecli")


def program(*arguments: str | Path, text: str = "") -> str:
    """Run the program, which may find bad records, and give its standard output."""
    ran = subprocess.run([PROGRAM, *arguments], input=text, capture_output=True, encoding="utf-8")
    assert ran.returncode in (0, 1), ran.stderr
    return ran.stdout


def objects(*arguments: str | Path, text: str = "") -> list[dict[str, Any]]:
    """Run the program with `--json`."""
    return [json.loads(line) for line in program(*arguments, "--json", text=text).splitlines()]
