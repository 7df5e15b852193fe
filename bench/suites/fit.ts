import { appendFileSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { randomRows, requireAgreement } from "../problem.ts";
import { findNumpy, inScratchFolder, outputOf, PYTHON, ROOT } from "../processes.ts";
import { printTable, rounded } from "../table.ts";

export const FIT = join(ROOT, "packages/regression/bin/fit.js");

const FEATURES = 20;

const NUMPY = `import json, sys, numpy as np
rows = np.loadtxt(sys.argv[1], delimiter=",")
y = rows[:, -1].copy()
rows[:, -1] = 1
print(json.dumps(np.linalg.lstsq(rows, y, rcond=None)[0].tolist()))`;

const SPELLINGS = { "six decimals": (x: number): string => x.toFixed(6), "every digit": String };

const FILES: { n: number; spelling: keyof typeof SPELLINGS; methods: string[] }[] = [
  { n: 1000, spelling: "six decimals", methods: ["qr"] },
  { n: 250_000, spelling: "every digit", methods: ["qr"] },
  { n: 250_000, spelling: "six decimals", methods: ["qr"] },
  { n: 1_000_000, spelling: "six decimals", methods: ["qr", "normal", "batch", "sgd"] },
  { n: 2_000_000, spelling: "six decimals", methods: ["qr"] },
];

const RUNS = 3;

/** The whole `fit` command on large files, against numpy's `loadtxt` and `lstsq`. */
export function fitFile(): void {
  const numpy = findNumpy();
  const rows = FILES.flatMap(({ n, spelling, methods }) =>
    inScratchFolder((folder) => {
      const file = join(folder, "data.csv");
      writeCsv(file, n, SPELLINGS[spelling]);
      const peer = numpy ? timed(() => outputOf(PYTHON, ["-c", NUMPY, file])) : undefined;
      return methods.map((method) => {
        const peak = join(folder, "peak");
        const hook = `import { writeFileSync } from "node:fs";
          process.on("exit", () => writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS)));`;
        const args = [FIT, file, "--target", String(FEATURES + 1), "--method", method, "--json"];
        const { seconds, output } = timed(() =>
          outputOf(process.execPath, ["--import", `data:text/javascript,${encodeURIComponent(hook)}`, ...args]),
        );
        const { weights, bias } = JSON.parse(output);
        const answer = [...Object.values<number>(weights), bias];
        if (peer && method !== "sgd") requireAgreement("numpy", JSON.parse(peer.output), answer);
        return [
          `${rounded(n)} rows, ${spelling} (${rounded(statSync(file).size / 1e6)} MB), ${method}`,
          ...[seconds, (seconds / n) * 1e6, (Number(readFileSync(peak, "utf8")) * 1024) / 1e6].map(rounded),
          peer ? `${rounded(peer.seconds)} (${rounded(peer.seconds / seconds)}×)` : "",
        ];
      });
    }),
  );
  const heading = ["", "seconds", "µs a row", "peak MB", numpy ? `${numpy}, seconds` : ""];
  printTable(`\`fit\` on ${FEATURES} features, as the median of ${RUNS} runs.`, [heading, ...rows]);
}

function timed(run: () => string): { seconds: number; output: string } {
  const runs = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    const output = run();
    return { seconds: (performance.now() - start) / 1000, output };
  });
  return runs.sort((a, b) => a.seconds - b.seconds)[RUNS >> 1];
}

/** A block at a time, since Linux counts this process's peak memory in that of each process that it starts. */
function writeCsv(file: string, n: number, spell: (x: number) => string): void {
  const width = FEATURES + 1;
  for (let row = 0; row < n; row += 1000) {
    const block = randomRows(1000, FEATURES, `rows from ${row}`);
    appendFileSync(file, Array.from(block, (x, k) => spell(x) + ((k + 1) % width ? "," : "\n")).join(""));
  }
}
