"""The CPU time and memory of hints and reviews, beside those of another checkout.

Each job runs in a new process, so no cache helps it. The two checkouts take turns.
"""

import argparse
import importlib
import os
import subprocess
import sys
import time
from importlib.util import find_spec
from pathlib import Path
from statistics import median

HINTS = {
    "Ordinary, a play": "-a-B-BC-BB--cC-b-c-db---A-:0:0:1:21:0:0:0:0",
    "Ordinary, the cube": "-a-B-BC-BB--cC-b-c-db---A-:0:0:1:00:0:0:0:0",
    "15 blots, 2-1": "-aaaaaaaaaAAAAAAAAAAAAAAA-:0:0:1:21:0:0:0:0",
    "15 blots, 1-1": "-aaaaaaaaaAAAAAAAAAAAAAAA-:0:0:1:11:0:0:0:0",
    "A last shot": "--aBB---------------a-aa--:0:0:1:21:0:0:0:0",
    "A long race, the cube": "---BBCCB-BA---a-b-bccbb---:0:0:1:00:0:0:0:0",
    "15 checkers home, a play": "-BBBCCC------------cccbbb-:0:0:1:21:0:0:0:0",
    "6 checkers, a play": "-AAAAAA------------aaaaaa-:0:0:1:21:0:0:0:0",
    "6 on each 6-point, 25-point match": "------F------------f------:0:0:1:21:0:0:0:25",
}


def megabytes(field: str) -> float:
    status = Path("/proc/self/status").read_text()
    return int(status.partition(field + ":")[2].split()[0]) / 1024


def measure(job: str) -> None:
    """Prints the seconds of CPU, and the megabytes by which the process grew at its peak."""
    from engine import ids, matfile, review, sage

    moved = find_spec("bots.core.coach.analysis")  # It was one folder higher in 0.2.0.
    coach = importlib.import_module(f"bots.core.coach{'.analysis' if moved else ''}.advice")
    sage.cube_equities(ids.read_id(f"XGID={HINTS['Ordinary, the cube']}:10"), 2)
    held, started = megabytes("VmRSS"), time.process_time()
    if job in HINTS:
        coach.advise(ids.read_id(f"XGID={HINTS[job]}:10"))
    else:
        for record in matfile.read_match(Path(job).read_bytes()).record.games:
            list(review.review_steps(record))
    print(time.process_time() - started, megabytes("VmHWM") - held)


def run(checkout: Path, job: str) -> list[float]:
    command = [sys.executable, "-BP", __file__, "--job", job]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(checkout)})
    return [float(figure) for figure in printed.split()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, default=Path.cwd(), metavar="CHECKOUT")
    parser.add_argument("--review", nargs="*", default=[], metavar="FILE", help="match files")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--job", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.job:
        measure(options.job)
        return
    print(f"{'':34} {'other s':>8} {'this s':>7} {'ratio':>6} {'other MB':>9} {'this MB':>8}")
    for job in (*HINTS, *options.review):
        rounds = [run(options.against, job) + run(Path.cwd(), job) for _ in range(options.rounds)]
        then, held, now, holds = map(median, zip(*rounds, strict=True))
        print(f"{job[-34:]:34} {then:8.2f} {now:7.2f} {now / then:6.1f} {held:9.0f} {holds:8.0f}")


if __name__ == "__main__":
    main()
