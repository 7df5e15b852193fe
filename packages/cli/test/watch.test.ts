import { appendFileSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { runGrade } from "../../../test/run-grade.ts";
import { openTerminal, terminalTest } from "./terminal.ts";
import { answer, RIGHT, returning, tinyCourse } from "./tiny-course.ts";

async function watching(files = {}, args = "") {
  const folder = tinyCourse(files);
  const terminal = openTerminal(folder);
  terminal.type(`grade watch ${args}; echo "exit $?"`);
  await terminal.shows("checked ");
  const path = (file) => join(folder, file);
  return { ...terminal, folder, path, save: (file, text) => writeFileSync(path(file), text) };
}

terminalTest("it opens on the first exercise to do, and follows each save", async () => {
  const { shows, save } = await watching({ [answer("first")]: RIGHT });
  await shows(/1\/3 done[\s\S]*Edit exercises\/second\/second.ts[\s\S]*Not started/);
  save(answer("third"), returning(7));
  await shows(/third: Double it {2}0\/1[\s\S]*expected +42\n +actual +7\n/);
  save(answer("third"), RIGHT);
  await shows(/2\/3 done[\s\S]*Passed/);
});

terminalTest("the keys give hints, go to the next exercise, and choose from the list", async () => {
  const { shows, press, screen, folder } = await watching({ [answer("second")]: RIGHT }, "first");
  await shows("1/3 done");
  press("h");
  await shows("A nudge.");
  expect(screen()).not.toContain("Nearly");
  expect(runGrade(["hint", "first"], folder).stdout).toContain("Nearly the answer.");
  press("n");
  await shows("third: Double it");
  expect(screen()).not.toContain("A nudge.");
  press("l");
  await shows(/✓ second +1\/1\n> · third/);
  press("Up", "Enter");
  await shows(/second: Double it[\s\S]*Passed/);
});

terminalTest("the lesson opens where it was left, and a save brings the verdict back", async () => {
  const lesson = `# Doubling\n\n${Array.from({ length: 60 }, (_, i) => `- **Point** ${i}`).join("\n")}`;
  const { shows, press, save } = await watching({ "exercises/first/README.md": lesson });
  press("r");
  await shows(/Doubling\n═+\n\n• Point 0\n/);
  press("Space");
  await shows(/\n\n• Point 14\n/);
  save(answer("first"), returning(7));
  await shows("actual    7\n");
  press("r");
  await shows(/\n\n• Point 14\n/);
});

terminalTest("the demo and the scratch file run on the screen, and leaving stops them", async () => {
  const demo = 'export default ({ say }) => { say("pid " + process.pid); for (;;); };';
  const { shows, press, save, screen } = await watching({
    "exercises/first/demo.ts": demo,
    [answer("first")]: returning(7),
  });
  press("d");
  await shows(/pid \d+/);
  const pid = Number(/pid (\d+)/.exec(screen())[1]);
  press("d");
  await shows("actual    7\n");
  await expect
    .poll(
      () =>
        Promise.resolve()
          .then(() => process.kill(pid, 0))
          .catch(() => false),
      { timeout: 30_000 },
    )
    .toBe(false);
  press("s");
  await shows("write them in");
  save("exercises/first/scratch.ts", "f(1) + 1;");
  await shows("→ 8");
  save(
    "exercises/first/scratch.ts",
    'for (;;) { console.log("\\x1b[2J".repeat(99)); await new Promise(setImmediate); }',
  );
  await shows("\\u001b[2J");
});

terminalTest("every way of saving ends in the right verdict", async () => {
  const { shows, save, path } = await watching();
  const file = answer("first");
  for (const value of [1, 2]) {
    save(`${file}.tmp`, returning(value));
    renameSync(path(`${file}.tmp`), path(file));
    await shows(`actual    ${value}\n`);
  }

  renameSync(path(file), path(`${file}~`));
  save(file, returning(3));
  await shows("actual    3\n");

  save(file, returning(4).slice(0, 20));
  await shows("syntax error");
  appendFileSync(path(file), returning(4).slice(20));
  await shows("actual    4\n");

  for (let value = 100; value <= 130; value++) await sleep(value % 4, save(file, returning(value)));
  await shows("actual    130\n");

  rmSync(path("exercises"), { recursive: true });
  await shows("grade reset first");
  mkdirSync(path("exercises/first"), { recursive: true });
  save(file, returning(5));
  await shows("actual    5\n");
  save(file, RIGHT);
  await shows("Passed");
});

terminalTest("creating or editing a helper regrades the answers that import it", async () => {
  const importer = 'import { k } from "../helper.ts";\nexport const f = (x: number) => k * x;';
  const { shows, save } = await watching({ [answer("first")]: importer, [answer("third")]: importer });
  await shows("cannot be imported");
  save("exercises/helper.ts", "export const k = 3;");
  await shows("actual    63");
  save("exercises/helper.ts", "export const k = 2;");
  await shows(/2\/3 done[\s\S]*Passed/);
});

terminalTest(
  "a new save cancels a stuck run, even another exercise's, and quitting does not wait for one",
  async () => {
    const { shows, save, press } = await watching();
    const endless = "export function f() { for (;;); }";
    save(answer("first"), endless);
    await shows("checking…");
    save(answer("first"), returning(1));
    await shows("actual    1\n");
    save(answer("first"), endless);
    await shows("checking…");
    save(answer("second"), RIGHT);
    await shows(/second: Double it[\s\S]*Passed/);
    press("q");
    await shows("exit 0");
  },
);

terminalTest("type advice joins a failure, and goes when the answer passes", async () => {
  const { shows, save, screen } = await watching();
  save(answer("first"), returning('"42"'));
  await shows(/actual +"42"[\s\S]*first.ts:1:41\n +Type 'string' is not assignable to type 'number'/);
  save(answer("first"), RIGHT);
  await shows("Passed");
  expect(screen()).not.toContain("Type advice");
});

terminalTest("the screen is redrawn to fit when the terminal shrinks, and scrolls", async () => {
  const { shows, tmux, press } = await watching({ [answer("first")]: returning(7) });
  await shows("Likely mistake");
  tmux("resize-window", "-x", "44", "-y", "7");
  await shows(/^░+ 0\/3 done[\s\S]*q quit {2}↓ more\n$/);
  press(...Array(30).fill("Down"));
  await shows(/\nh hint.*q quit {2}↑ more\n$/);
});

for (const ending of ["q", "C-c", "SIGTERM", "SIGINT", "SIGHUP", "a fault"]) {
  terminalTest(`the terminal is restored after ${ending}`, async () => {
    // A file where the state folder should be makes the hint key fail.
    const folder = tinyCourse({ ".vecgrade": "" });
    const { type, shows, press, tmux, screen } = openTerminal(folder);
    const modes = () => tmux("display-message", "-p", "#{alternate_on} #{cursor_flag} #{wrap_flag}").trim();
    const read = (file) => readFileSync(join(folder, file), "utf8");
    type(`stty -g >before; sh -c 'echo $$ >pid; exec "$NODE" "$GRADE" watch'`);
    await shows("Not started");
    expect(modes()).toBe("1 0 0");

    if (ending.startsWith("SIG")) process.kill(Number(read("pid")), ending);
    else press(ending === "a fault" ? "h" : ending);
    await expect.poll(modes, { timeout: 30_000 }).toBe("0 1 1");
    type("stty -g >after; echo done$((1 + 1))");
    await shows("done2");
    expect(read("after")).toBe(read("before"));
    expect(screen().includes("error: ")).toBe(ending === "a fault");
  });
}

test("outside a terminal it says what to run instead", () => {
  const { status, stdout, stderr } = runGrade(["watch"], tinyCourse());
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/needs a terminal.*run `grade`/);
});
