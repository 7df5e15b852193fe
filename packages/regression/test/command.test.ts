import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { chartedRows } from "../src/command/charts.ts";
import { folder, saved } from "./files.ts";

const LAUNCHER = join(import.meta.dirname, "../bin/fit.js");
const fit = (...args) => spawnSync(process.execPath, [LAUNCHER, ...args], { encoding: "utf8" });

// y = 5 + 2a − 3b.
const ROWS = "1,0,7\n0,1,2\n2,2,3\n4,1,10\nNA,1,1\n";
const file = saved(`a,b,y\n${ROWS}`);

test("prints the model, the errors and what was left out", () => {
  const { stdout, stderr, status } = fit(file, "--target", "y");
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/^Fitted column y on 2 features and 4 rows, by QR\nLeft out 1 row /);
  expect(stdout).toMatch(/\(bias\) +5\n +a +2\n +b +-3\n/);
  expect(stdout).toMatch(/train +4 +0 +0 +1\.000000/);
});

test("JSON keeps the weights in feature order, even when the names are numbers", () => {
  const { stdout } = fit(saved(ROWS), "--target", "3", "--features", "2,1", "--json");
  expect(JSON.parse(stdout)).toMatchObject({ schemaVersion: 1, bias: 5, rows: 4, droppedRows: 1 });
  expect(stdout).toMatch(/"weights": {\s*"2": -3,\s*"1": 2\s*}/);
});

test("the descent options reach the trainer", () => {
  const args = "--target y --json --method sgd --steps 1 --lr 0.25 --batch-size 4 --schedule constant".split(" ");
  const { settings, history, bias, weights } = JSON.parse(fit(file, ...args).stdout);
  expect(settings).toMatchObject({ steps: 1, lr: 0.25, batchSize: 4, schedule: "constant" });
  expect(history.map(({ step }) => step)).toEqual([0, 1]);
  // One step of 1/4 takes the prediction at the mean row halfway to the mean target.
  expect(bias + weights.a * 1.75 + weights.b).toBeCloseTo(5.5 / 2, 12);
});

test.each(["qr", "sgd"])("the page for %s is self-contained, and the file's text stays text", (method) => {
  const name = "</text><script src=//x>&amp;";
  const html = join(folder, method, "page.html");
  expect(fit(saved(`${name},b,y\n${ROWS}`), "--target", "y", "--method", method, "--html", html).status).toBe(0);
  const { document } = parseHTML(readFileSync(html, "utf8"));
  const captions = [...document.querySelectorAll("figcaption")].map((caption) => caption.textContent);
  expect(captions).toEqual(["Loss curve", "Predicted against actual", "Residuals", name, "b"]);
  expect(document.querySelectorAll("circle")).toHaveLength(16);
  expect(document.querySelectorAll("script, link, [src], [href]")).toHaveLength(0);
});

test("what was assumed is said in the text, and beside JSON as well as in it", () => {
  const args = [saved(ROWS), "--target", "3"];
  expect(fit(...args).stdout).toContain("Found no header");
  const { stdout, stderr } = fit(...args, "--json");
  expect(JSON.parse(stdout).notes).toEqual([expect.stringContaining("Found no header")]);
  expect(stderr).toContain("Found no header");
});

test("the charts of a long file keep the rows with the largest residuals, and the ends of each axis", () => {
  const residuals = Float64Array.from({ length: 30000 }, (_, i) => Math.sin(i) * (1 + i / 1e4));
  const x = new Float64Array(30000).fill(9, 7, 8).fill(-9, 11, 12);
  const worst = [...residuals.keys()].sort((a, b) => Math.abs(residuals[b]) - Math.abs(residuals[a])).slice(0, 50);
  const rows = [...chartedRows(residuals, [x])];
  expect(rows).toEqual(expect.arrayContaining([7, 11, ...worst]));
  expect(rows.length).toBeLessThanOrEqual(1000);
  expect(rows.filter((row) => row < 15000).length).toBeGreaterThan(450);
});

test("an outlier in a long file is drawn among the residuals", () => {
  const lines = Array.from({ length: 3000 }, (_, i) => `${i % 100},${i === 1501 ? 90 : (i % 100) + Math.sin(i)}`);
  const html = join(folder, "outlier.html");
  expect(fit(saved(`x,y\n${lines.join("\n")}`), "--target", "y", "--html", html).status).toBe(0);
  const residuals = parseHTML(readFileSync(html, "utf8")).document.querySelectorAll("figure")[2];
  const [top, next] = [...residuals.querySelectorAll("circle")]
    .map((dot) => +dot.getAttribute("cy"))
    .sort((a, b) => a - b);
  expect(next - top).toBeGreaterThan(150);
});

test("under pnpm, a path starts where the command was typed", () => {
  const env = { ...process.env, npm_lifecycle_event: "fit", INIT_CWD: folder };
  expect(spawnSync(process.execPath, [LAUNCHER, basename(file), "--target", "y"], { env }).status).toBe(0);
});

test.each([
  [[file, "--method", "batch", "--lr", "7"], 1, "step size 7 is too large"],
  [[saved("a,b c,y\n1,2,3\n2,4,1\n3,6,2")], 1, '--exclude "b c"'],
  [[file, "--steps", "1.5"], 2, "whole"],
  [[file, "--html", file], 2, "would overwrite the data"],
  [[join(folder, "absent.csv")], 2, "no such file"],
  [[folder], 2, "is a folder"],
])("a failure is one line and an exit code: case %#", (args, code, message) => {
  const { stdout, stderr, status } = fit(...args, "--target", "y");
  expect([status, stdout, stderr.trim().split("\n")]).toEqual([code, "", [expect.stringContaining(message)]]);
});
