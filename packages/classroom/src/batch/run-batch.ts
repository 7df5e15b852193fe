// A batch records the download and the options, derives every row from the facts, and publishes the outputs.

import { type Course, sumPoints } from "@vecgrade/harness";
import pMap from "p-map";
import { openDownload } from "../download/open.ts";
import { type AnswerReader, chooseAnswers, type GradedAnswer } from "../gradebook/answers.ts";
import { type ClassRecord, entryOf, type Points } from "../gradebook/entry.ts";
import { keepRosterLateness, type Member, membersOf } from "../gradebook/members.ts";
import { type NotedEntry, notesOn } from "../gradebook/notes.ts";
import { dateMarks, overrideFrom, readOverrides } from "../gradebook/overrides.ts";
import { Tally } from "../gradebook/tally.ts";
import { readRoster } from "../roster/read.ts";
import { addDownload, arrivalOf, byRecency, type DownloadOptions } from "../store/attempts.ts";
import type { Assignment, Attempt } from "../store/facts.ts";
import { checkOutput, claimOutput, letOthersRun } from "../store/folder.ts";
import { loadFacts, saveFacts } from "../store/formats.ts";
import { type AssignmentOptions, withExercises, withOptions } from "./assignment.ts";
import { AttemptGrader } from "./attempt-grader.ts";
import { fingerprintsOf, type Graders } from "./graders.ts";
import { type OutputPlan, OutputWriter } from "./outputs.ts";
import { GradingPool } from "./pool.ts";
import type { BatchSummary, ProgressDisplay } from "./terminal.ts";

export { progressOn, summaryText } from "./terminal.ts";

export interface BatchOptions extends AssignmentOptions, DownloadOptions {
  /** Processes on this machine. */
  jobs: number;
  /** The URL of a Redis server, whose workers then grade instead. */
  queue?: string;
  /** Seconds to wait for a worker, or for Redis to come back. */
  wait: number;
}

interface RecordedRun extends ClassRecord, OutputPlan {
  /** Whether this run is the one that brought an attempt. */
  isNew(attempt: Attempt): boolean;
}

async function pointsOf(course: Course, ids: string[]): Promise<Points> {
  const exercises = await Promise.all(ids.map((id) => course.exercise(id)));
  return new Map(
    exercises.map(({ id, definition }) => [
      id,
      sumPoints(Object.values(definition.checks).map(({ points }) => points)),
    ]),
  );
}

/** Adds the download and the options to the facts. They are saved in one step, once all of them are found sound. */
async function recordRun(course: Course, options: BatchOptions): Promise<RecordedRun> {
  const { out, source } = options;
  const facts = loadFacts(out);
  facts.assignment = await withOptions(facts.assignment, options, course);
  const { roster: rosterSheet, rosterColumn, overrides } = facts.assignment;
  const roster = rosterSheet && readRoster(rosterSheet, rosterColumn);

  const download = await openDownload(source, { exercises: course.ids, roster });
  const isNewDownload = await addDownload(facts, download, options).finally(() => download.close());
  const { downloads } = facts;
  const isNew = (attempt: Attempt): boolean => isNewDownload && arrivalOf(attempt, downloads) === downloads.length - 1;
  facts.assignment = await withExercises(facts, options, course);
  const members = membersOf(facts, roster);
  keepRosterLateness(members);

  const { exercises } = facts.assignment;
  const points = await pointsOf(course, exercises);
  const outOf = sumPoints([...points.values()]);
  const limits = new Map(points).set("penalty", outOf).set("total", outOf);
  const staffMarks = overrides ? readOverrides(overrides, members, limits) : new Map();
  dateMarks(staffMarks, facts.staffMarks, isNew);
  facts.staffMarks = [...staffMarks.values()].flat();

  saveFacts(out, facts);
  const { strays, ambiguous } = download;
  const plan: OutputPlan = { out, title: course.title, exercises, outOf, members, roster, strays, ambiguous };
  return { ...plan, facts, points, staffMarks, isNew };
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

/** Works out one row. Its answers come with it, to be let go after use: only the work being graded stays in memory. */
async function deriveEntry(
  member: Member,
  { facts, points, staffMarks }: ClassRecord,
  reader: AnswerReader,
): Promise<[NotedEntry, GradedAnswer[]]> {
  const choose = (attempts: Attempt[], ids: string[]): Promise<GradedAnswer[]> =>
    chooseAnswers(attempts, ids, reader, byRecency(facts.downloads));
  const answers = member.attempts.length > 0 ? await choose(member.attempts, [...points.keys()]) : [];
  const marks = staffMarks.get(member) ?? [];
  const overrides = await Promise.all(marks.map((mark) => overrideFrom(mark, member, answers, reader, choose)));
  const entry = entryOf(member, answers, overrides, points, facts);
  return [{ ...entry, notes: notesOn(entry, answers, overrides, points, facts) }, answers];
}

async function gradeClass(course: Course, options: BatchOptions, progress: ProgressDisplay): Promise<BatchSummary> {
  const run = await recordRun(course, options);
  const { assignment } = run.facts;
  const fingerprints = await fingerprintsOf(seeded(course, assignment), run.exercises);
  const writer = new OutputWriter(run, fingerprints);
  const tally = new Tally(run.points);

  const graders = await startGraders(course, assignment, options, progress.say);
  const grader = new AttemptGrader(run.out, course, fingerprints, graders);
  async function addRow(member: Member): Promise<NotedEntry> {
    await letOthersRun();
    const [entry, answers] = await deriveEntry(member, run, grader);
    writer.addFeedback(entry, answers);
    tally.add(entry, answers);
    progress.advance();
    return entry;
  }
  progress.start(run.members.length);
  const entries = await pMap(run.members, addRow, { concurrency: graders.capacity }).finally(() => {
    progress.stop();
    return graders.close();
  });

  const findings = tally.findings();
  const written = await writer.publish(entries, findings);
  const isGraded = (attempt: Attempt): boolean => run.isNew(attempt) || grader.graded.has(attempt.source ?? "");
  return {
    ...run,
    ...written,
    entries,
    named: options.named,
    gradedCount: run.members.filter(({ attempts }) => attempts.some(isGraded)).length,
    unstarted: findings.exercises.filter(({ started }) => started === 0).map(({ id }) => id),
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
