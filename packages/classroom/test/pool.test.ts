import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { checks, FILL_MEMORY, school, work } from "./class.ts";
import { until } from "./redis.ts";

const FS = 'process.getBuiltinModule("fs")';
const doubleWith = (onResult) => ({ "grader/double.checks.ts": checks("double", "2 * x", { onResult }) });

test("an answer that fills the grader's memory scores 0 with the cause, and costs nobody else", async () => {
  const { batch, column, read } = school({
    ...work("always", "return 600"),
    ...work("once", "return x === 3 ? 601 : 20"),
    ...work("other"),
    ...doubleWith(`if (result === 600) ${FILL_MEMORY};
      if (result === 601 && !${FS}.existsSync("died")) { ${FS}.writeFileSync("died", ""); ${FILL_MEMORY} }`),
  });
  expect((await batch("--jobs", "1")).status).toBe(0);
  expect(column("double")).toEqual({ always: "0", once: "3", other: "5" });
  expect(column("square")).toEqual({ always: "5", once: "5", other: "5" });
  expect(read("out/feedback/always.html")).toContain(">Reading and running this answer took more than 384 MB");
  expect(column("notes").always).toContain("384 MB of memory");
  expect((await batch()).stdout).toContain("0 graded");
});

test("checks that fill the memory whatever the answer are a grader error", async () => {
  const { batch, column } = school({ ...work("ann"), ...doubleWith(FILL_MEMORY) });
  expect((await batch()).status).toBe(2);
  expect([column("double"), column("square")]).toEqual([{ ann: "grader-error" }, { ann: "5" }]);
});

test.each([
  ['process.kill(process.pid, "SIGKILL")', "The grading process stopped"],
  ["process.abort()", "The grading process stopped"],
  ["process.exit(1)", "it exited with code 1"],
])("a death by %s is not the student's, and is tried again", async (death, cause) => {
  const { root, batch, rows } = school({
    ...work("ann", "return x === 3 ? 600 : 20"),
    ...doubleWith(`if (result === 600 && ${FS}.existsSync("unlucky")) ${death}`),
    unlucky: "",
  });
  expect((await batch()).status).toBe(2);
  expect(rows()).toMatchObject([{ double: "grader-error", square: "5", notes: expect.stringContaining(cause) }]);
  rmSync(join(root, "unlucky"));
  expect((await batch()).status).toBe(0);
  expect(rows()).toMatchObject([{ total: "8" }]);
});

test("a job that never ends outside the sandbox is a grader error, and the batch goes on", async () => {
  const { root, batch, column } = school({
    ...work("stuck", "return 600"),
    ...work("other"),
    ...doubleWith(`if (result === 600) { ${FS}.writeFileSync("stuck-" + process.pid, ""); for (;;); }`),
    // Once a process is stuck, each look at its processor time finds another minute gone.
    "fast-clock.cjs": `let user = 0;
      process.cpuUsage = () => ({ user: ${FS}.existsSync("stuck-" + process.pid) ? (user += 60e6) : 0 });`,
  });
  vi.stubEnv("NODE_OPTIONS", `--require ${JSON.stringify(join(root, "fast-clock.cjs"))}`);
  const run = batch();
  vi.unstubAllEnvs();
  expect((await run).status).toBe(2);
  expect(column("total")).toEqual({ stuck: "grader-error", other: "10" });
  expect(column("notes").stuck).toContain("still busy after 120 seconds of processor time");
});

test("a busy grading process does not outlive a killed batch", async () => {
  const { root, grade } = school({ ...work("ann"), ...doubleWith(`${FS}.writeFileSync("busy", "yes"); for (;;);`) });
  const run = grade("batch", "class", "--out", "out");
  await until(() => existsSync(join(root, "busy")) && readFileSync(join(root, "busy"), "utf8"));
  run.child.kill("SIGKILL");
  // The child shares the batch's output, which closes only when both have gone.
  expect((await run.done).child.stdout.closed).toBe(true);
});
