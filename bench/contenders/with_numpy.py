"""The jobs of job.ts in numpy, timed as main.ts times them, in whichever memory order is faster."""

import json
import sys
import time

import numpy as np

job = json.loads(sys.argv[1])
task, n, d = job["task"], job["n"], job["d"]
steps, size = job.get("steps", 0), job.get("batchSize", 0)
rows = np.fromfile(sys.argv[2]).reshape(n, d + 1)
y = rows[:, d].copy()
batches = (np.arange(steps * size, dtype=np.int64) * 7919 % n).reshape(steps, size)


def descent(X):
    w, b = np.zeros(d), 0.0
    rate = 2 * 0.01 / size if size else 2 * 0.1 / n
    for batch in batches:
        A, targets = (X.take(batch, 0), y.take(batch)) if size else (X, y)
        e = targets - A.dot(w)
        e -= b
        w += rate * e.dot(A)
        b += rate * e.sum()
    return np.append(w, b)


best = float("inf")
for order in "CF" if task in ("training", "qr") else "C":
    X = np.array(rows[:, :d], order=order)
    B = X[::-1].copy()
    design = np.array(np.column_stack([X, np.ones(n)]), order=order)
    work = {
        "product": lambda: X @ B,
        "qr": lambda: np.linalg.lstsq(design, y, rcond=None)[0],
    }.get(task, lambda: descent(X))
    end = time.perf_counter() + 1.5
    while (start := time.perf_counter()) < end:
        answer = work()
        best = min(best, time.perf_counter() - start)

print(json.dumps({"ms": best * 1000, "answer": answer.ravel().tolist()}))
