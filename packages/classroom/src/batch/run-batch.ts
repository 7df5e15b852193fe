import { join } from "node:path";
import { type Course, CourseError } from "@vecgrade/harness";
import { changesIn, totalsOf } from "../gradebook/changes.ts";
import { rulesFor } from "../gradebook/rules.ts";
import { type Standing, standingOf } from "../gradebook/standing.ts";
import { Tally } from "../insight/tally.ts";
import { type Download, openDownload } from "../sources/index.ts";
import { checkOutput, claimOutput } from "../store/claim.ts";
import { publish } from "../store/publish.ts";
import { seatingIn } from "../store/seating.ts";
import { loadState } from "../store/state.ts";
import { workIn } from "../student.ts";
import { gradeClass } from "./grade-class.ts";
import { fingerprintsOf } from "./graders.ts";
import { outputsOf } from "./outputs.ts";
import type { Scope } from "./plan.ts";
import { GradingPool } from "./pool.ts";
import type { Progress } from "./progress.ts";
import { type SettingOptions, settingsFrom } from "./settings.ts";
import type { Summary } from "./summary.ts";

export interface BatchOptions extends SettingOptions {
  /** Processes on this machine. */
  jobs: number;
  /** The URL of a Redis server, whose workers then grade instead. */
  queue?: string;
  /** Seconds to wait for a worker, or for Redis to come back. */
  wait: number;
  source: string;
  out: string;
  /** The exercises to grade. */
  asked: string[];
  /** False when none were named, so that `asked` is the whole course. */
  named: boolean;
}

async function gradeDownload(
  written: Course,
  download: Download,
  options: BatchOptions,
  progress: Progress,
): Promise<Summary> {
  const { out, asked } = options;
  const { platform, strays } = download;
  const state = loadState(out, platform);
  const settings = await settingsFrom(options, state.settings, written);
  const course = settings.seed ? written.withSeed(settings.seed.text) : written;
  const ids = course.ids.filter((id) => asked.includes(id) || state.ids.includes(id));
  const scope: Scope = { course, out, ids, asked, fingerprints: await fingerprintsOf(course, ids) };
  const seating = seatingIn(out, workIn(download));
  const people = [...seating.seats, ...seating.earlier].map(({ student }) => student);
  const rules = await rulesFor({ course, ids, platform, people }, settings);
  // Whatever is stored from here on has its format and platform on record.
  if (state.ids.length === 0) publish(out, {}, { ...state, settings: { seed: settings.seed } });

  const tally = new Tally(ids);
  const standings: Standing[] = [];
  const drawnSeed = settings.seed?.isDrawn ? settings.seed.text : undefined;
  const graders =
    options.queue === undefined
      ? new GradingPool(course, options.jobs)
      : await (await import("../queue/queue-graders.ts")).queueGraders(drawnSeed ? written : course, {
          url: options.queue,
          waitSeconds: options.wait,
          drawnSeed,
          say: progress.say,
        });
  progress.start(people.length);
  try {
    await gradeClass(scope, seating, graders, {
      onResult(result, provenance) {
        tally.add(result);
        standings.push(standingOf(result, provenance, scope));
        progress.advance();
      },
    });
  } finally {
    progress.stop();
    await graders.close();
  }

  const entries = rules.entriesFor(standings);
  const changes = changesIn(entries, state.totals);
  const findings = tally.findings();
  const unstartedIds = findings.exercises.filter(({ started }) => started === 0).map(({ id }) => id);
  // Nobody named these or worked on them, so they may belong to another assignment.
  const doubtful = unstartedIds.filter((id) => !options.named && !state.ids.includes(id));
  if (rules.roster && doubtful.length > 0) {
    throw new CourseError(
      `Nobody has started ${doubtful.join(", ")}, and counting them would lower every total in the roster. ` +
        "Name this assignment's exercises or units after the source, and run again. The grading so far is kept.",
    );
  }
  const outputs = outputsOf(scope, rules, { entries, changes, strays, findings });
  const copies = publish(out, outputs, {
    ...state,
    ids: ids.filter((id) => !doubtful.includes(id)),
    settings,
    totals: totalsOf(entries),
  });
  const paths = Object.keys(outputs).map((name) => join(out, name));
  const keptIds = ids.filter((id) => !asked.includes(id));
  return { platform, entries, changes, strays, keptIds, unstartedIds, settings, rules, written: paths, copies };
}

/** Grades a class into `out`, redoing only what has changed since the last run there. */
export async function runBatch(course: Course, options: BatchOptions, progress: Progress): Promise<Summary> {
  checkOutput(options.out, options.source);
  const download = await openDownload(options.source, { exercises: course.ids });
  try {
    const release = await claimOutput(options.out);
    return await gradeDownload(course, download, options, progress).finally(release);
  } finally {
    download.close();
  }
}
