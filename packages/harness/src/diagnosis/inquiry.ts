// Puts the three sources together for each failed check: the first bad value, relations, and repair.
import { Allowance, type Program } from "@vecgrade/sandbox";
import { type Edit, type Loader, Probes, type Range, type Sighting } from "@vecgrade/sandbox/edits";
import { RETURNS_NOTHING } from "../check/diagnose.ts";
import { type Case, isFailure, ranOutOfFuel } from "../check/trial.ts";
import type { Course, Exercise } from "../course/course.ts";
import { groupBy } from "../group-by.ts";
import type { CheckReport, Clue, ExerciseReport, Trace } from "../report/schema.ts";
import type { Submission } from "../submission/submission.ts";
import { sourcesFor } from "../submission/with-given.ts";
import { type BadValue, firstBadValue, mayShowBadValue, tracedToCaller } from "./bad-value.ts";
import { type CalledFunction, calledIn, findRelation, neverUsed } from "./called-function.ts";
import { endlessLoop } from "./endless-loop.ts";
import { editedLines, excerptAt, tracedLines } from "./excerpts.ts";
import { finished, type OpenCheck, OpenRunCheck } from "./open-checks.ts";
import { Repairer } from "./repair.ts";
import { repairClue } from "./wording.ts";

export interface InvestigateOptions {
  /** The report was made with `reveal`, so its hidden checks count as public. */
  reveal?: boolean;
  /** Keep the repair even where the exercise has turned that hint off. For staff. */
  edits?: boolean;
  /** Stop at the trace, with no search for the fault. */
  traceOnly?: boolean;
}

/** In ticks: all that one exercise may spend on being diagnosed, and what one call with probes in it may. */
const [CEILING, PROBED_CALL] = [250, 40];

interface Findings extends Pick<CheckReport, "clues" | "location" | "functionStart" | "edit"> {
  /** The fault is in another export, so a mistake that was declared for this check's function does not fit. */
  isElsewhere?: boolean;
}

/** The student's own `throw` that ended a case's last call. */
function throwIn(sighting: Sighting, { observation }: Case): Range | undefined {
  if (!observation.calls.at(-1)?.ended?.threw || observation.calls.length > 1) return undefined;
  const ranges = sighting.files.flatMap((code) =>
    code.tree.nodes.flatMap((node) =>
      node.type === "ThrowStatement" && sighting.hasRun(node) ? code.rangeOf(node) : [],
    ),
  );
  return ranges.length === 1 ? ranges[0] : undefined;
}

/** An error's stack points at the last part of its `throw` that was worked out, which is not to blame. */
const errorPlace = (stacked: Findings["location"], thrown: Range | undefined): Findings["location"] =>
  !stacked || (stacked.file === thrown?.file && thrown.line <= stacked.line && stacked.line <= thrown.endLine)
    ? thrown
    : stacked;

/** The exports that have public checks of their own, and pass them all. */
function soundExports(suite: OpenCheck[], { checks }: ExerciseReport): Set<string> {
  const passed = new Set(checks.flatMap(({ name, status }) => (status === "passed" ? name : [])));
  const own = groupBy(suite, ({ called, check }) => (check.public && called.length === 1 ? called : []));
  return new Set([...own].flatMap(([name, checks]) => (checks.every((open) => passed.has(open.name)) ? name : [])));
}

const placed = (edit: Edit): Findings => ({
  location: edit.code.rangeOf(edit.changes[0].node),
  edit: editedLines(edit),
});

class Inquiry {
  trace?: Trace;
  private readonly repairer: Repairer;
  private readonly sound: Set<string>;

  constructor(
    loader: Required<Loader>,
    private readonly plain: Program,
    private readonly probes: Probes,
    private readonly probed: Program,
    private readonly suite: OpenCheck[],
    { stub }: Exercise,
    report: ExerciseReport,
  ) {
    this.sound = soundExports(suite, report);
    this.repairer = new Repairer(loader, plain, suite, stub, this.sound);
  }

  async examine(
    open: OpenCheck,
    { example, kind, location, diagnosis }: CheckReport,
    traceOnly = false,
  ): Promise<Findings> {
    const failed = (await open.baseline(this.plain, true)).cases.find(isFailure);
    if (!failed) return {};
    const known = await this.repairer.knownRepair(open);
    if (known) {
      const clue = repairClue(known);
      const callsIt = ({ called }: OpenCheck): boolean => called.some((name) => name === clue.function);
      const isElsewhere = !callsIt(open) && this.suite.some(callsIt);
      return { ...placed(known), clues: [clue], functionStart: this.startOf(failed), isElsewhere };
    }
    // Probes slow a run many times over, so they are used only where something reads them.
    const isWatched = (example && !this.trace) || (!traceOnly && (kind === "fuel" || mayShowBadValue(failed)));
    const sighting = isWatched ? await this.watch(open, failed) : undefined;
    if (example && sighting)
      this.trace ??= {
        check: open.name,
        call: example.call,
        lines: tracedLines(sighting),
        stopped: sighting.wasStopped,
      };
    const called = calledIn(this.probes.files, failed);
    const functionStart = this.startOf(failed);
    // Code can be slower than a diagnosis waits for, and still be right in this case.
    if (traceOnly || (ranOutOfFuel(failed) && kind !== "fuel")) return { functionStart };

    const bad = sighting && this.badValueIn(sighting, open, failed);
    const related = called && !bad ? await this.relationIn(open, called, diagnosis) : undefined;
    const repair = await this.repairer.repair(open, !!(bad ?? location), async (each) =>
      each === failed && isWatched ? sighting : this.watch(open, each),
    );
    // A repair, or the place of an error, says more than that a parameter is unused.
    const relation = (repair || location) && related?.location ? undefined : related;
    const clues: (Clue | undefined)[] = [
      bad && { source: "bad-value", kind: bad.kind, function: bad.code.ownerOf(bad.node), sentence: bad.sentence },
      relation && { source: "relation", kind: relation.kind, function: called?.name, sentence: relation.sentence },
      repair && repairClue(repair),
    ];
    const place =
      bad?.code.rangeOf(bad.node) ?? relation?.location ?? errorPlace(location, sighting && throwIn(sighting, failed));
    return {
      clues: clues.filter((clue) => clue !== undefined),
      location: place,
      functionStart,
      ...(repair && placed(repair)),
    };
  }

  private badValueIn(sighting: Sighting, { called }: OpenCheck, failed: Case): BadValue | undefined {
    const bad = (ranOutOfFuel(failed) ? endlessLoop(sighting) : undefined) ?? firstBadValue(sighting, failed);
    const owner = bad?.code.ownerOf(bad.node);
    if (!bad || !owner || !this.sound.has(owner) || called.includes(owner)) return bad;
    return tracedToCaller(bad, owner, sighting);
  }

  /** A relation takes many runs to prove, and is never shown beside a sentence that the check already has. */
  private async relationIn(
    open: OpenCheck,
    called: CalledFunction,
    sentence?: string,
  ): ReturnType<typeof findRelation> {
    if (!sentence || sentence === RETURNS_NOTHING) return findRelation(called, open, this.suite, this.plain);
    return neverUsed(called, finished(await open.baseline(this.plain)));
  }

  private startOf(failed: Case): Findings["functionStart"] {
    const called = calledIn(this.probes.files, failed);
    const range = called?.code.rangeOf(called.node);
    return range && { file: range.file, line: range.line, column: range.column };
  }

  private async watch(open: OpenCheck, { index }: Case): Promise<Sighting | undefined> {
    let sighting: Sighting | undefined;
    const watched = this.probes.watching(this.probed, (seen) => {
      sighting = seen;
    });
    await open.run(watched, { fuel: PROBED_CALL, total: PROBED_CALL, only: [index], onTest: watched.restart });
    return sighting;
  }
}

/** The public ones come first. A check of growth judges no result, and a hidden test has no practice inputs. */
async function openChecks(exercise: Exercise, allowance: Allowance, reveal = false): Promise<OpenCheck[]> {
  const tests = exercise.testCode.public ? await import("./open-tests.ts") : undefined;
  const file = tests && new tests.OpenTestFile(exercise, allowance);
  const checks = Object.entries(exercise.definition.checks).flatMap(([name, check]): OpenCheck | [] => {
    if ("test" in check) return file && check.public ? new tests.OpenTest(file, name, check) : [];
    if (!("run" in check) || check.sizes) return [];
    return new OpenRunCheck(exercise.key, name, check, check.public || reveal ? "graded" : "practice", allowance);
  });
  return checks
    .filter(({ cases }) => cases.length > 0)
    .sort((a, b) => Number(!a.check.public) - Number(!b.check.public));
}

async function findingsOn(
  course: Course,
  report: ExerciseReport,
  submission: Submission,
  { reveal, traceOnly }: InvestigateOptions,
): Promise<{ found: Map<string, Findings>; trace?: Trace }> {
  const found = new Map<string, Findings>();
  const failed = report.checks.filter(
    ({ status, unwritten, kind }) => status === "failed" && !unwritten && kind !== "missing-export",
  );
  const exercise = await course.exercise(report.id);
  // Where the answer is a file of tests, there is no result to repair.
  if (failed.length === 0 || exercise.key.baseline.tests) return { found };
  const allowance = new Allowance(CEILING);
  const entry = report.file as string;
  const [sandbox, sources] = [await course.sandbox(), sourcesFor(submission, exercise, entry)];
  const suite = await openChecks(exercise, allowance, reveal);
  const isGiven = (file: string): boolean =>
    file !== entry && Object.values(exercise.given).includes(sources.files[file]);
  const probes = new Probes(sources, isGiven);
  const inquiry = new Inquiry(
    { sandbox, sources, entry, allowance },
    await sandbox.load(sources, entry, allowance),
    probes,
    await sandbox.load({ ...sources, rewrite: probes.rewrite }, entry, allowance),
    suite,
    exercise,
    report,
  );
  for (const open of suite) {
    const check = failed.find(({ name }) => name === open.name);
    if (traceOnly && inquiry.trace) break;
    if (check && allowance.steps > 0) found.set(open.name, await inquiry.examine(open, check, traceOnly));
  }
  return { found, trace: inquiry.trace };
}

function withFound(check: CheckReport, { clues = [], isElsewhere, ...found }: Findings): CheckReport {
  if (clues.length === 0) return { ...check, ...found };
  const isExplained = clues.some(({ source }) => source !== "relation");
  // A missing `return` is only a guess at why nothing came back.
  const isOverruled = isElsewhere || (isExplained && check.diagnosis === RETURNS_NOTHING);
  if (check.diagnosis && !isOverruled) return { ...check, ...found, clues };
  return {
    ...check,
    ...found,
    clues,
    diagnosis: clues.map(({ sentence }) => sentence).join(" "),
    diagnosedBy: "engine",
  };
}

export async function withFindings(
  course: Course,
  marked: ExerciseReport,
  submission: Submission,
  options: InvestigateOptions,
): Promise<ExerciseReport> {
  // A stored report has lost its undefined fields, and the order of the fields must not depend on that.
  const report: ExerciseReport = JSON.parse(JSON.stringify(marked));
  const { found, trace } = await findingsOn(course, report, submission, options);
  const { definition } = await course.exercise(report.id);
  // Whoever has only a handout is not staff.
  const keepsEdits =
    definition.repairHint !== false || ((options.edits || options.reveal) && !("recording" in definition));
  const quoting = <T extends CheckReport | ExerciseReport>(part: T): T => ({
    ...part,
    excerpt: part.location && excerptAt(submission.files, part.location),
  });
  const checks = report.checks.map((check) => {
    const { edit, ...findings } = found.get(check.name) ?? {};
    return quoting(withFound(check, keepsEdits ? { ...findings, edit } : findings));
  });
  return quoting({ ...report, trace, checks });
}
