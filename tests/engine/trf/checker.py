"""FIDE's checker, gacrux, run through its command line."""

import json
import runpy
import sys
import warnings
from contextlib import suppress
from unittest.mock import patch

from engine.trf import write


def gacrux(tool, report, folder, *options):
    source, answer = folder / "event.trf", folder / "answer.json"
    source.write_bytes(write(report).encode())
    arguments = [tool, "-i", str(source), "-o", str(answer), *options]
    with patch.object(sys, "argv", arguments), suppress(SystemExit), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        runpy.run_module(f"gacrux.{tool}", run_name="__main__")
    result = json.loads(answer.read_bytes())
    assert result["status"]["code"] == 0, result["status"]
    return result
