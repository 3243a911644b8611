"""Compares the built JavaScript API with oracle.py on fresh random data.

Usage, after `cargo xtask build`: python tests/reference/cross_check.py [SEED]. It needs SciPy and Node.
"""
import json
import subprocess
import sys
from pathlib import Path

import numpy as np

sys.dont_write_bytecode = True
import oracle

REPS = 200_000
SCRIPT = """
import { readFileSync } from "node:fs";
import init, { interval, resample } from "castnet";
await init();
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map((request) =>
  request.method ? interval(request) : [...resample(request).replicates])));
"""


def castnet(requests):
    package = Path(__file__).parents[2] / "dist" / "api"
    command = ["node", "--input-type=module", "--eval", SCRIPT]
    return json.loads(subprocess.run(command, input=json.dumps(requests), stdout=subprocess.PIPE, text=True, cwd=package, check=True).stdout)


def data(stat, n, rng):
    """Skewed, heavy-tailed or tied values, at a random place and scale."""
    def column(size):
        if "proportion" in stat:
            return np.r_[0, 1, rng.random(size - 2) < rng.uniform(0.1, 0.9)].astype(float)
        shapes = [rng.lognormal(size=size), rng.standard_t(4, size), rng.integers(30, size=size) / 10]
        return shapes[rng.integers(3)] * 10.0 ** rng.integers(-2, 4) + rng.choice([0, 100])

    x = column(n)
    if stat in oracle.ONE:
        return x, None
    return x, column(rng.integers(n // 2, 2 * n)) if stat in oracle.TWO else column(n) + x * rng.normal()


def errors(stat, n, rng):
    """Yields (kind, method, error as a share of what is allowed) for one data set."""
    x, y = data(stat, n, rng)
    level, seed = float(rng.choice([0.8, 0.9, 0.95])), int(rng.integers(2**53))
    case = oracle.long_run_case("", stat, x, y, level, rng, 1_000_000 if n < 300 else 10_000)
    request = case["request"] | {"seed": seed, "reps": 5000}
    boot = np.array(castnet([request])[0])
    same = oracle.intervals(case["estimate"], boot, level, oracle.acceleration(stat, x, y))
    formulas = {m: ends for found in oracle.theory_cases("", stat, x, y, level) for m, ends in found["intervals"].items()}
    # SciPy's own slope interval loses digits on a nearly perfect line, so this scale includes the estimate.
    checks = [("formula", request, formulas, 1e-7 * (case["se"] + abs(case["estimate"]))), ("same replicates", request, same, 1e-7 * case["se"])]
    if n < 300:
        checks.append(("long run", request | {"reps": REPS}, case["intervals"], 0.05 * case["se"]))
    steps = np.unique(boot)
    for kind, base, intervals, allowed in checks:
        for (method, wanted), found in zip(intervals.items(), castnet([base | {"method": m} for m in intervals])):
            for end, value in zip([found["lower"], found["upper"]], wanted):
                at = np.searchsorted(steps, 2 * case["estimate"] - value if method == "basic" else value)
                lumpy = kind == "long run" and len(steps) < 2500
                step = np.diff(steps[max(at - 2, 0) : at + 3]).max(initial=0) * 1.001 if lumpy else 0
                yield kind, method, abs(end - value) / max(allowed, step)


rng = np.random.default_rng(int(sys.argv[1]) if len(sys.argv) > 1 else None)
worst = {}
for stat in oracle.STATS:
    for n in [int(rng.integers(20, 40)), int(rng.integers(60, 140)), int(rng.integers(300, 1200))]:
        for kind, method, error in errors(stat, n, rng):
            worst.setdefault(kind, []).append((error, stat, n, method))
for kind, found in worst.items():
    error, *where = max(found)
    print(f"{kind}: {len(found)} ends, the worst at {error:.2g} of its tolerance {where}")
sys.exit(any(not error <= 1 for found in worst.values() for error, *_ in found))
