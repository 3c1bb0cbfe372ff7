"""Whether this machine can draw a board and play."""

import os
import subprocess
import sys

from bots.cli.processor import NO_AVX2, USE_ANOTHER, lacks_avx2
from bots.findings import Finding

_REINSTALL = "Install again with `pip install --force-reinstall -r requirements.txt`."
_OPENING_31 = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10"
_BEST_31 = "8/5 6/5"
_EVALUATOR_SECONDS = 120


def check_fonts() -> Finding:
    try:
        from render import text

        text.lettering("Barpoint", text.FONT_SIZES[0])
    except (ImportError, OSError, ValueError) as error:
        return Finding("Fonts", f"No text can be drawn: {error}.", _REINSTALL)
    if not text.CAN_SHAPE:
        fact = "Names in right-to-left scripts are left off the pictures."
        return Finding("Fonts", fact, "Install FriBiDi (`libfribidi0`).", optional=True)
    return Finding("Fonts", "Text can be drawn, right-to-left scripts included.")


def check_evaluator() -> Finding:
    """It runs in a process of its own, so that a crash can be reported."""
    if lacks_avx2():
        return Finding("Evaluator", NO_AVX2, USE_ANOTHER)
    try:
        ended = subprocess.run(
            [sys.executable, "-m", "bots", "analyze", _OPENING_31],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            capture_output=True,
            text=True,
            timeout=_EVALUATOR_SECONDS,
        )
    except subprocess.TimeoutExpired:
        return Finding(
            "Evaluator", "It gave no answer in two minutes.", "Check the machine's load."
        )
    if ended.returncode < 0:
        return Finding("Evaluator", "It crashes.", "Use an x86-64 processor with AVX2, or a Mac.")
    if not ended.stdout.partition("\n")[2].startswith(_BEST_31):
        reason = (ended.stderr.splitlines() or ["it misplays an opening roll"])[-1].rstrip(".")
        return Finding("Evaluator", f"It does not work: {reason}.", _REINSTALL)
    return Finding("Evaluator", f"It plays an opening 3-1 as {_BEST_31}.")
