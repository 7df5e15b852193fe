import { execFileSync } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFile,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { folderOf } from "../../../test/run-grade.ts";
import { Repository } from "../src/git/repository.ts";
import { answer, courseOfTerm, HALF, RIGHT, SQUARE, school } from "./class.ts";
import { commit, git } from "./repositories.ts";

const DUE = ["--due", "2026-03-02T23:59Z"];
const [EARLY, ON_TIME, DAY_1, DAY_3] = ["03-01T10:00", "03-02T23:59:59", "03-03T00:00", "03-05T10:00"].map(
  (time) => `2026-${time}Z`,
);
const declared = (fields, term = {}) =>
  courseOfTerm({
    timeZone: "UTC",
    ...term,
    assignments: [{ id: "hw1", exercises: ["all"], due: "2026-03-02", ...fields }],
  });

const objectFile = (folder, name) =>
  join(folder, ".git/objects", git(folder, ["rev-parse", name]).replace(/^../, "$&/"));

/** A school with a helper to commit in class/. */
function gitSchool(files = {}) {
  const made = school(files);
  const at = (name) => join(made.root, "class", name);
  return { ...made, at, save: (name, date, work) => commit(at(name), date, work) };
}

test("a clone and a bare repository are graded at the last commit before the deadline", async () => {
  const { at, save, root, batch, column, read } = gitSchool();
  save("ann", EARLY, { "double.ts": answer("double", "return 0") });
  const onTime = save("ann", ON_TIME, { "double.ts": HALF, "square.ts": SQUARE });
  const late = save("ann", DAY_1, { "double.ts": RIGHT });
  save("cy", DAY_1, { "double.ts": RIGHT });
  // Its HEAD names a branch that was never pushed.
  git(root, ["init", "--bare", "--initial-branch=master", at("bo.git")]);
  git(at("ann"), ["push", at("bo.git"), "main"]);
  git(at("bo.git"), ["gc"]);
  git(root, ["init", "--bare", at("di.git")]);

  await batch();
  expect(column("total")).toEqual({ ann: "10", bo: "10", cy: "5", di: "0" });
  expect(column("commit").bo).toBe(late);

  expect((await batch(...DUE)).stdout).toContain("A commit's date is the student's own claim.");
  expect(column("total")).toEqual({ ann: "7", bo: "7", cy: "0", di: "0" });
  expect(column("commit")).toEqual({ ann: onTime, bo: onTime, cy: "", di: "" });
  expect(read("out/feedback/cy.html")).toContain("Not counted: 1 commit after the deadline of 2026-03-02 23:59 UTC.");

  // Only the answer that the late commit changed is late.
  await batch("--late-penalty", "20");
  expect(column("total")).toEqual({ ann: "9", bo: "9", cy: "4", di: "0" });
  expect(column("commit").ann).toBe(`${late} ${onTime}`);
});

test.each([
  ["latest", { ann: "1.4", bo: "5" }],
  ["best", { ann: "4.5", bo: "5" }],
])("late commits are attempts, of which the %s counts, and work on other exercises is not", async (attempt, totals) => {
  const late = { perDay: 10, cutOff: "2026-03-05" };
  const { save, batch, column } = gitSchool(declared({ exercises: ["double"], late, attempt }));
  save("cs-hw1-ann", EARLY, { "double.ts": answer("double", "return 0") });
  save("cs-hw1-ann", DAY_1, { "double.ts": RIGHT });
  save("cs-hw1-ann", DAY_3, { "double.ts": HALF });
  save("cs-hw1-ann", "2026-03-06T00:00Z", { "double.ts": `${RIGHT}\n` });
  save("cs-hw1-bo", EARLY, { "double.ts": RIGHT });
  save("cs-hw1-bo", DAY_1, { "square.ts": SQUARE });
  save("cs-hw1-bo", DAY_1, { "exercises/square/demo.ts": "export {};", "README.md": "Notes" });
  save("cs-hw1-bo", DAY_3, { "helper.ts": "export {};" });
  await batch("hw1");
  expect(column("total")).toEqual(totals);
  expect(column("late")).toEqual({ ann: "yes", bo: "no" });
});

test("an extension chooses another commit with no new reading, and a new deadline asks for one", async () => {
  const { save, batch, grade, write, column } = gitSchool({
    ...declared({}, { extensions: "more.csv" }),
    "more.csv": "student,assignment,days\n",
  });
  save("ann", EARLY, { "double.ts": HALF });
  save("ann", DAY_1, { "double.ts": RIGHT });
  save("ann", DAY_3, { "square.ts": SQUARE });
  await batch("hw1");
  expect(column("total").ann).toBe("2");
  write({ "more.csv": "student,assignment,days\nann,hw1,2\n" });
  await grade("batch", "--out", "out").done;
  expect(column("total").ann).toBe("5");
  write(declared({ due: "2026-02-20" }));
  expect((await grade("batch", "--out", "out").done).stderr).toContain("have changed since the commits");
});

test("after a pin, no commit can be dated back, and rewriting history loses nothing", async () => {
  const { at, save, root, batch, column } = gitSchool();
  for (const name of ["ann", "bo", "cy"]) save(name, EARLY, { "double.ts": HALF });
  git(root, ["init", at("di")]);
  expect((await batch("--pin")).stderr).toContain("Give one in the course, or with --due.");
  expect((await batch("--pin", "--due", "2999-01-01T00:00Z")).stderr).toContain("Run it after 2999-01-01 00:00 UTC.");
  expect((await batch("--pin", ...DUE)).stdout).toContain("Pinned at");

  for (const name of ["ann", "di", "new"]) save(name, ON_TIME, { "double.ts": RIGHT });
  rmSync(at("bo"), { recursive: true });
  save("bo", ON_TIME, { "double.ts": RIGHT });
  await batch();
  expect(column("total")).toEqual({ ann: "2", bo: "2", cy: "2", di: "0", new: "5" });
  await batch("--late-penalty", "10");
  expect(column("total")).toEqual({ ann: "4.5", bo: "4.5", cy: "2", di: "4.5", new: "5" });
});

test("a commit that is taken back before the deadline does not count", async () => {
  const { at, save, batch, column } = gitSchool();
  save("ann", EARLY, { "double.ts": RIGHT });
  save("ann", ON_TIME, { "double.ts": HALF });
  await batch("--due", "2999-01-01T00:00Z");
  git(at("ann"), ["reset", "--hard", "HEAD~"]);
  await batch();
  expect(column("total").ann).toBe("5");
});

test("a clone's working files count until there is a deadline", async () => {
  const { save, write, batch, column } = gitSchool();
  save("ann", EARLY, { "double.ts": HALF });
  write({ "class/ann/square.ts": SQUARE });
  await batch();
  expect(column("total").ann).toBe("7");
  await batch(...DUE);
  expect([column("total").ann, column("notes").ann]).toEqual(["2", expect.stringContaining("never committed")]);
});

test("nothing that a repository configures is run or obeyed", async () => {
  const { at, save, root, write, batch, batchOf, column } = gitSchool();
  const marker = join(root, "ran");
  const script = join(root, "mark.sh");
  writeFileSync(script, `#!/bin/sh\ntouch "${marker}"\n`, { mode: 0o755 });
  const attributes = "* filter=own diff=own export-ignore\n";
  const onTime = save("ann", EARLY, {
    "double.ts": HALF,
    ".gitattributes": attributes,
    ".gitmodules": `[submodule "lib"]\npath = lib\nurl = ext::${script}\n`,
  });
  const late = save("ann", DAY_1, { "double.ts": RIGHT });
  git(at("ann"), ["update-index", "--add", "--cacheinfo", `160000,${onTime},lib`]);
  git(at("ann"), ["commit", "--message", "Add a submodule"], DAY_3);
  const swapped = git(at("ann"), ["commit-tree", "-m", "Swapped", `${late}^{tree}`], EARLY);
  git(at("ann"), ["replace", onTime, swapped]);
  for (const hook of ["post-checkout", "reference-transaction", "post-index-change", "pre-auto-gc"]) {
    symlinkSync(script, join(at("ann"), ".git/hooks", hook));
  }
  appendFileSync(
    join(at("ann"), ".git/config"),
    `[core]\nfsmonitor = ${script}\npager = ${script}\nsshCommand = ${script}\nalternateRefsCommand = ${script}\n` +
      `[filter "own"]\nsmudge = ${script}\nclean = ${script}\n[diff "own"]\ntextconv = ${script}\n` +
      `[uploadpack]\npackObjectsHook = ${script}\n`,
  );
  // A partial clone fetches what it lacks, with a command of its own choosing.
  save("bo", EARLY, { "double.ts": RIGHT });
  rmSync(objectFile(at("bo"), "HEAD:double.ts"));
  appendFileSync(
    join(at("bo"), ".git/config"),
    `[remote "origin"]\nurl = ${at("ann")}\npromisor = true\nuploadpack = ${script}\n`,
  );

  await batch(...DUE);
  expect(column("total")).toEqual({ ann: "2", bo: "" });
  write({ "list.txt": `class/ann\nfile://${at("bo")}\n` });
  await batchOf("list.txt");
  expect([column("total"), existsSync(marker)]).toEqual([{ ann: "2", bo: "" }, false]);

  // Git itself would have run it.
  git(at("ann"), ["status"]);
  expect(existsSync(marker)).toBe(true);
});

test("a repository that leads elsewhere, or cannot be read as it was, waits for a person", async () => {
  const { at, save, root, write, batch, column } = gitSchool();
  save("ann", EARLY, { "double.ts": RIGHT });
  git(root, ["clone", "--bare", "--shared", at("ann"), at("borrower")]);
  git(root, ["clone", "--bare", at("ann"), at("linked")]);
  rmSync(at("linked/objects"), { recursive: true });
  symlinkSync(at("ann/.git/objects"), at("linked/objects"));
  write({ "class/pointer/.git": `gitdir: ${at("ann/.git")}\n` });
  save("forged", EARLY, { "double.ts": HALF });
  const forged = objectFile(at("forged"), "HEAD:double.ts");
  rmSync(forged);
  writeFileSync(forged, deflateSync(`blob ${RIGHT.length}\0${RIGHT}`));
  save("ann", DAY_1, { "square.ts": SQUARE });
  git(root, ["clone", "--depth=1", `file://${at("ann")}`, at("shallow")]);
  await batch(...DUE);
  expect(column("total")).toEqual({ ann: "5", borrower: "", forged: "", linked: "", pointer: "", shallow: "" });
  expect(column("notes")).toMatchObject({
    borrower: expect.stringContaining("borrows objects"),
    forged: expect.stringContaining("damaged"),
    linked: expect.stringContaining("holds a link"),
    pointer: expect.stringContaining("outside its folder"),
    shallow: expect.stringContaining("shallow clone"),
  });
});

test("a few trees that list millions of files are refused at once, and harm no earlier commit", async () => {
  const { at, save, batch, column } = gitSchool();
  for (const [name, date] of [
    ["ann", ON_TIME],
    ["bo", DAY_1],
  ]) {
    save(name, EARLY, { "double.ts": RIGHT });
    let tree = git(at(name), ["rev-parse", "HEAD^{tree}"]);
    for (let depth = 0; depth < 8; depth++) {
      const input = [..."0123456789"].map((folder) => `040000 tree ${tree}\t${folder}\n`).join("");
      tree = execFileSync("git", ["mktree"], { cwd: at(name), input, encoding: "utf8" }).trim();
    }
    git(at(name), ["update-ref", "HEAD", git(at(name), ["commit-tree", "-p", "HEAD", "-m", "Many", tree], date)]);
  }
  await batch(...DUE);
  expect([column("total"), column("notes").ann]).toEqual([
    { ann: "", bo: "5" },
    expect.stringContaining("50,000 files"),
  ]);
});

test("a repository with SHA-256 ids is read", async () => {
  const { at, save, root, batch, column } = gitSchool();
  git(root, ["init", "--object-format=sha256", at("ann")]);
  const id = save("ann", EARLY, { "src/double.ts": RIGHT });
  await batch(...DUE);
  expect([column("total").ann, column("commit").ann, id.length]).toEqual(["5", id, 64]);
});

/** Serves the files under `root` on this machine, which is enough for git to fetch from. */
async function serve(root) {
  const server = createServer(({ url }, response) =>
    readFile(join(root, url.split("?")[0]), (error, bytes) => response.writeHead(error ? 404 : 200).end(bytes)),
  );
  onTestFinished(() => void server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `127.0.0.1:${server.address().port}`;
}

test("a list's repositories are cloned and then updated, and one that cannot be fetched keeps its score", async () => {
  const { at, save, root, write, batchOf, column } = gitSchool();
  const push = (name, date, work) => {
    save(name, date, work);
    git(at(name), ["update-server-info"]);
  };
  const host = await serve(join(root, "class"));
  push("team", EARLY, { "double.ts": HALF });
  push("solo", EARLY, { "double.ts": RIGHT });
  const [team, solo] = [`http://${host}/team/.git`, `http://user:secret@${host}/solo/.git`];
  write({ "list.csv": `Student;URL\r\nann;${team}\r\nbo;${team}\r\ncy;${solo}\r\n` });
  await batchOf("list.csv", ...DUE);
  expect([column("total"), column("group").bo]).toEqual([{ ann: "2", bo: "2", cy: "5" }, "ann bo"]);

  push("team", ON_TIME, { "double.ts": RIGHT, "square.ts": SQUARE });
  renameSync(at("solo"), at("gone"));
  const { status, stdout } = await batchOf("list.csv");
  expect([status, column("total"), column("status").cy]).toEqual([2, { ann: "10", bo: "10", cy: "5" }, "grader-error"]);
  expect(stdout).toContain("not found");
  expect(stdout).not.toContain("secret");

  renameSync(at("gone"), at("solo"));
  write({ "plain.txt": `# A comment\n${team}\n\n${solo}\n` });
  await batchOf("plain.txt");
  expect(column("total")).toMatchObject({ solo: "5", team: "10" });
});

test.each(["ext::sh -c true", "--upload-pack=true", "ssh://-oProxyCommand=true/x", "ann"])(
  "a list with the line %s is refused before anything is fetched",
  async (line) => {
    const { status, stderr } = await school({ "list.txt": `\n${line}\n` }).batchOf("list.txt");
    expect([status, stderr]).toEqual([2, expect.stringContaining(`list.txt, line 2: "${line}" is neither`)]);
  },
);

test("an answer that was on time stays so, through a revert or a commit that is amended after the pin", async () => {
  const { at, save, batch, column } = gitSchool(declared({ late: { flat: 50 } }));
  for (const name of ["ann", "bo"]) {
    save(name, EARLY, { "double.ts": HALF });
    save(name, EARLY, { "double.ts": RIGHT });
  }
  await batch("hw1", "--pin");
  save("ann", DAY_1, { "double.ts": HALF });
  save("ann", DAY_3, { "double.ts": RIGHT, "square.ts": SQUARE });
  git(at("bo"), ["reset", "--soft", "HEAD~"]);
  save("bo", DAY_1, { "square.ts": SQUARE });
  await batch();
  expect(column("total")).toEqual({ ann: "7.5", bo: "7.5" });
});

// Root can remove anything, so this looks at the modes.
test("a read-only repository leaves a scratch copy that its user can remove", async () => {
  const [folder, scratch] = [folderOf(), folderOf()];
  const tip = commit(folder, EARLY, { "double.ts": RIGHT });
  git(folder, ["branch", "-m", "work/in/folders"]);
  execFileSync("chmod", ["-R", "a-w", folder]);
  onTestFinished(() => void execFileSync("chmod", ["-R", "u+w", folder]));
  vi.stubEnv("TMPDIR", scratch);
  onTestFinished(vi.unstubAllEnvs);

  const repository = await Repository.open({ gitDir: join(folder, ".git") });
  const copied = readdirSync(scratch, { recursive: true });
  const readOnly = copied.filter((path) => !(statSync(join(scratch, path)).mode & 0o200));
  const found = await repository.tip();
  await repository.close();
  expect(copied.join()).toContain("refs/heads/work/in/folders");
  expect([found, readOnly, readdirSync(scratch)]).toEqual([tip, [], []]);
});
