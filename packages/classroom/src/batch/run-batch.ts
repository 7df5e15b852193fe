// A batch records the download and the options, derives every row from the facts, and publishes the outputs.

import { type Course, groupBy } from "@vecgrade/harness";
import type { Findings } from "@vecgrade/reports/class-page";
import pMap from "p-map";
import { deriveEntry } from "../gradebook/derive.ts";
import type { Member } from "../gradebook/members.ts";
import type { NotedEntry } from "../gradebook/notes.ts";
import { Tally } from "../gradebook/tally.ts";
import type { Assignment, Attempt } from "../store/facts.ts";
import { checkOutput, claimOutput, letOthersRun } from "../store/folder.ts";
import { saveTotals } from "../term/results.ts";
import { AttemptGrader } from "./attempt-grader.ts";
import { fingerprintsOf, type Graders } from "./graders.ts";
import { OutputWriter, type WrittenOutputs } from "./outputs.ts";
import { GradingPool } from "./pool.ts";
import { type RecordedRun, type RecordOptions, recordRun } from "./record.ts";
import type { BatchSummary, ProgressDisplay } from "./terminal.ts";

export { progressOn, summaryText } from "./terminal.ts";

export interface BatchOptions extends RecordOptions {
  /** Processes on this machine. */
  jobs: number;
  /** The URL of a Redis server, whose workers then grade instead. */
  queue?: string;
  /** Seconds to wait for a worker, or for Redis to come back. */
  wait: number;
}

const seeded = (course: Course, { seed }: Assignment): Course => (seed ? course.withSeed(seed.text) : course);

async function startGraders(
  course: Course,
  assignment: Assignment,
  { jobs, queue, wait }: BatchOptions,
  say: ProgressDisplay["say"],
): Promise<Graders> {
  if (queue === undefined) return new GradingPool(seeded(course, assignment), jobs);
  const { queueGraders } = await import("../queue/queue-graders.ts");
  const drawnSeed = assignment.seed?.isDrawn ? assignment.seed.text : undefined;
  const ofWorkers = drawnSeed ? course : seeded(course, assignment);
  return queueGraders(ofWorkers, { url: queue, waitSeconds: wait, drawnSeed, say });
}

interface Pass extends Pick<BatchSummary, "entries"> {
  written: WrittenOutputs;
  findings: Findings;
  /** The answers that count, and have faults whose places have yet to be looked for. */
  uninvestigated: { source: string; id: string }[];
  /** By exercise, one error that ended a search. */
  diagnosisErrors: Map<string, string>;
}

/** Derives every row, grading what the cache lacks, and publishes the outputs. */
async function publishRows(
  run: RecordedRun,
  grader: AttemptGrader,
  concurrency: number,
  advance?: () => void,
): Promise<Pass> {
  const writer = new OutputWriter(run, grader.fingerprints);
  const tally = new Tally(run.points);
  const uninvestigated: Pass["uninvestigated"] = [];
  const diagnosisErrors = new Map<string, string>();
  async function addRow(member: Member): Promise<NotedEntry> {
    await letOthersRun();
    const [entry, answers] = await deriveEntry(member, run, grader);
    writer.addFeedback(entry, answers);
    tally.add(entry, answers);
    for (const { attempt, report } of answers.filter((answer) => grader.isUninvestigated(answer))) {
      uninvestigated.push({ source: attempt.source as string, id: report.id });
    }
    for (const { report } of answers) if (report.diagnosisError) diagnosisErrors.set(report.id, report.diagnosisError);
    advance?.();
    return entry;
  }
  const entries = await pMap(run.members, addRow, { concurrency });
  const findings = tally.findings();
  return { entries, findings, uninvestigated, diagnosisErrors, written: await writer.publish(entries, findings) };
}

/** Finding where the faults lie takes longer than marking does, so it waits until the gradebook is in place. */
async function addFindings(
  run: RecordedRun,
  { uninvestigated }: Pass,
  grader: AttemptGrader,
  concurrency: number,
  progress: ProgressDisplay,
): Promise<void> {
  const bySource = groupBy(uninvestigated, ({ source }) => [source]);
  if (bySource.size === 0) return;
  progress.start(bySource.size, "Gradebook written. Finding faults");
  async function addFor([source, answers]: [string, Pass["uninvestigated"]]): Promise<void> {
    await grader.investigate(source, [...new Set(answers.map(({ id }) => id))]);
    progress.advance();
  }
  await pMap(bySource, addFor, { concurrency });
  const { diagnosisErrors } = await publishRows(run, grader, concurrency);
  for (const [id, error] of diagnosisErrors) {
    progress.say(
      `The search for faults failed in some answers to ${id}, which changes no mark: ${JSON.stringify(error)}`,
    );
  }
}

async function gradeClass(course: Course, options: BatchOptions, progress: ProgressDisplay): Promise<BatchSummary> {
  const run = await recordRun(course, options);
  const { assignment } = run.facts;
  const fingerprints = await fingerprintsOf(seeded(course, assignment), run.exercises);
  const graders = await startGraders(course, assignment, options, progress.say);
  const grader = new AttemptGrader(run.out, course, fingerprints, graders);
  let pass: Pass;
  try {
    progress.start(run.members.length, "Grading");
    pass = await publishRows(run, grader, graders.capacity, progress.advance);
    progress.stop();
    const { out, outOf, basis, facts, roster } = run;
    if (assignment.id && basis)
      saveTotals(out, { assignment: assignment.id, outOf, basis }, pass.entries, { platform: facts.platform, roster });
    await addFindings(run, pass, grader, graders.capacity, progress);
  } finally {
    progress.stop();
    await graders.close();
  }

  const isGraded = (attempt: Attempt): boolean => run.isNew(attempt) || grader.graded.has(attempt.source ?? "");
  return {
    ...run,
    ...pass.written,
    entries: pass.entries,
    named: options.named,
    gradedCount: run.members.filter(({ attempts }) => attempts.some(isGraded)).length,
    unstarted: pass.findings.exercises.filter(({ started }) => started === 0).map(({ id }) => id),
  };
}

/** Adds a download to the results in `out`, and derives the gradebook again. Only what has changed is regraded. */
export async function runBatch(
  course: Course,
  options: BatchOptions,
  progress: ProgressDisplay,
): Promise<BatchSummary> {
  checkOutput(options.out, options.source);
  const release = await claimOutput(options.out);
  return gradeClass(course, options, progress).finally(release);
}

/** A batch with no download, for when the course, the extensions or staff's marks may have changed. */
export const regrade = (
  course: Course,
  options: Pick<BatchOptions, "out" | "jobs">,
  progress: ProgressDisplay,
): Promise<BatchSummary> => runBatch(course, { ...options, named: [], wait: 0 }, progress);
