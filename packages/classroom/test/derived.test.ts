// Random histories of a results folder, against a small model and against a folder that is given only the facts.
import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { answer, checks, killAfter, school } from "./class.ts";

const IDS = ["double", "square"];
const FORMULAS = { double: "2 * x", square: "x * x" };
const BODIES = {
  right: (id) => `return ${FORMULAS[id]}`,
  half: (id) => `return x === 3 ? ${FORMULAS[id]} : 0`,
  wrong: () => "return 0",
};

const id = fc.constantFrom(...IDS);
const kind = fc.constantFrom("right", "half", "wrong", "missing");
const handIn = fc.record({ double: kind, square: kind, late: fc.boolean(), hasLink: fc.nat(4).map((n) => n === 0) });
const path = fc.constantFrom("first", "second");
const download = fc.record({
  path,
  handIns: fc.dictionary(fc.constantFrom("1", "2", "3"), handIn, { minKeys: 1, noNullPrototype: true }),
});
const action = fc.oneof(
  { weight: 4, arbitrary: fc.record({ download }) },
  { weight: 1, arbitrary: fc.record({ again: path }) },
  { weight: 2, arbitrary: fc.record({ edit: fc.record({ id, points: fc.integer({ min: 1, max: 8 }) }) }) },
  {
    weight: 3,
    arbitrary: fc.record({
      override: fc.record({ who: fc.nat(), column: fc.constantFrom(...IDS, "total"), score: fc.nat(3) }),
    }),
  },
  { weight: 1, arbitrary: fc.record({ percent: fc.constantFrom(0, 10, 50) }) },
);
/** `kill` is the number of files that the run gets to put in place. */
const step = fc
  .tuple(action, fc.option(fc.nat(12), { freq: 2, nil: undefined }))
  .map(([one, kill]) => ({ ...one, kill }));

/** The gradebook's rules, written again with no store, no cache and no grader. */
class Model {
  hiddenPoints = { double: 3, square: 3 };
  /** All that a run changes, if it lives to record it. */
  known = { attempts: {}, lastAt: {}, everSeen: [], overrides: {}, percent: 0 };

  see(path, handIns) {
    const { attempts, lastAt, everSeen } = this.known;
    const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);
    const isMovedCopy = !lastAt[path] && everSeen.some((old) => isSame(old, handIns));
    for (const [student, one] of Object.entries(handIns)) {
      if (!isMovedCopy && !isSame(lastAt[path]?.[student], one))
        attempts[student] = [one, ...(attempts[student] ?? [])];
    }
    lastAt[path] = handIns;
    everSeen.push(handIns);
  }

  answer(student, id) {
    const attempts = this.known.attempts[student];
    const at = attempts.findIndex((one) => one[id] !== "missing");
    const unread = attempts.slice(0, at < 0 ? undefined : at).find(({ hasLink }) => hasLink);
    const { [id]: kind, late } = attempts[at] ?? unread ?? attempts[0];
    const score = { right: 2 + this.hiddenPoints[id], half: 2 }[kind] ?? 0;
    return { score, late, isUnread: !!unread, code: JSON.stringify([kind, unread && [unread.double, unread.square]]) };
  }

  code = (student, column) => (column === "total" ? IDS : [column]).map((id) => this.answer(student, id).code).join();

  row(student) {
    const marks = this.known.overrides[student] ?? {};
    const isCurrent = (column) => marks[column]?.code === this.code(student, column);
    const answers = IDS.map((id) => ({ id, ...this.answer(student, id) }));
    const sum = (some) => some.reduce((total, { id, score }) => total + (marks[id]?.score ?? score), 0);
    const total =
      marks.total?.score ?? sum(answers) - (sum(answers.filter(({ late }) => late)) * this.known.percent) / 100;
    const isUndecided = answers.some(({ id, isUnread }) => isUnread && !isCurrent(id) && !isCurrent("total"));
    const flags = Object.keys(marks).filter((column) => !isCurrent(column)).length;
    return { student, total: isUndecided ? "" : String(Number(total.toFixed(2))), flags };
  }
}

function filesOf({ path, handIns }) {
  const files = Object.entries(handIns).flatMap(([student, one]) => {
    const prefix = `${path}/test${one.late ? "_LATE" : ""}_${student}`;
    const uploads = IDS.filter((id) => one[id] !== "missing");
    return [
      // With nothing else, it is an answer that was never started.
      [`${prefix}_1_double.ts`, ""],
      ...uploads.map((id) => [`${prefix}_${IDS.indexOf(id) + 1}_${id}.ts`, answer(id, BODIES[one[id]](id))]),
      ...(one.hasLink ? [[`${prefix}_link.html`, ""]] : []),
    ];
  });
  return Object.fromEntries(files);
}

const overridesCsv = ({ overrides }) =>
  Object.entries(overrides).reduce(
    (text, [student, marks]) =>
      text +
      Object.entries(marks)
        .map(([column, { score, reason }]) => `${student},${column},${score},${reason}\n`)
        .join(""),
    "student,exercise,score,reason\n",
  );

async function checkHistory(steps) {
  const { root, batchWith, grade, write, read, rows } = school({});
  const remove = (path) => rmSync(join(root, path), { recursive: true, force: true });
  const model = new Model();
  let source = "";
  const published = [];

  for (const [at, { download, again, edit, override, percent, kill }] of steps.entries()) {
    const before = { known: structuredClone(model.known), source };
    const { known } = model;
    source = download?.path ?? (known.lastAt[again] ? again : source);
    const handIns = download?.handIns ?? known.lastAt[source];
    model.see(source, handIns);
    known.percent = percent ?? known.percent;
    if (edit) {
      model.hiddenPoints[edit.id] = edit.points;
      write({ [`grader/${edit.id}.checks.ts`]: checks(edit.id, FORMULAS[edit.id], edit) });
    }
    if (override) {
      const { who, column, score } = override;
      const student = Object.keys(known.attempts).at(who % Object.keys(known.attempts).length);
      const mark = { score, reason: `step ${at}`, code: model.code(student, column) };
      known.overrides[student] = { ...known.overrides[student], [column]: mark };
    }
    for (const path of [source, "recorded"]) remove(path);
    write({ ...filesOf({ path: source, handIns }), "manual.csv": overridesCsv(known) });

    const options = [
      "--jobs",
      "1",
      "--overrides",
      "manual.csv",
      ...(percent === undefined ? [] : ["--late-penalty", `${percent}`]),
    ];
    const { status, stdout, stderr } = await batchWith(killAfter(kill ?? -1), source, ...options);
    if (status !== 0) {
      expect([kill, stderr]).toEqual([expect.any(Number), ""]);
      remove("out/.vecgrade/lock");
      if (!existsSync(join(root, "recorded"))) [model.known, source] = [before.known, before.source];
      continue;
    }
    expect(stdout).not.toContain("Edited");
    const found = rows().map(({ student, total, notes }) => ({
      student,
      total,
      flags: notes.split("other code").length - 1,
    }));
    expect(found).toEqual(Object.keys(known.attempts).map((student) => model.row(student)));
    published.push(found);
  }

  // Each student's changes form an unbroken chain that ends at their total.
  for (const { student, total } of published.at(-1)) {
    const own = rows("out/changes.csv").filter((change) => change.student === student);
    const first = published.flat().find((row) => row.student === student).total;
    expect([own[0]?.before ?? first, ...own.map(({ after }) => after)]).toEqual([
      ...own.map(({ before }) => before),
      total,
    ]);
  }

  for (const fact of ["state.json", "sources"]) {
    cpSync(join(root, "out/.vecgrade", fact), join(root, "afresh/.vecgrade", fact), { recursive: true });
  }
  expect((await grade("batch", source, "--out", "afresh", "--jobs", "1").done).status).toBe(0);
  const feedback = (out) => readdirSync(join(root, out, "feedback")).map((name) => `feedback/${name}`);
  const outputs = (out) => ["gradebook.csv", "class.html", ...feedback(out)].map((file) => read(`${out}/${file}`));
  expect(outputs("out")).toEqual(outputs("afresh"));
}

const history = fc.tuple(download, fc.array(step, { minLength: 9, maxLength: 9 }));
const HISTORIES = Number(process.env.HISTORIES ?? 5);

test.each(fc.sample(history, { seed: 12, numRuns: HISTORIES }).map((one, i) => [i, ...one]))(
  "after downloads, edits to the course, overrides and kills, the gradebook is that of its facts (history %i)",
  (_, download, steps) => checkHistory([{ download }, ...steps, {}]),
);
