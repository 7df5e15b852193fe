// Loads and saves the facts, in today's format and from version 1.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { CourseError, type ExerciseReport, type Submission, sourcesOf } from "@vecgrade/harness";
import type { Person, Platform } from "../person.ts";
import { matchRoster } from "../roster/match.ts";
import { readRoster } from "../roster/read.ts";
import { cellOf, findTable } from "../sheet.ts";
import type { Assignment, Attempt, Facts } from "./facts.ts";
import { digest, factsPath, OUTPUTS, publicationPath, readRecord, storeIn, writeWhole } from "./folder.ts";
import type { MarkChange, Publication } from "./publish.ts";

/** Of everything in the store. */
const FORMAT = 2;

export function loadFacts(out: string): Facts {
  const stored = readRecord<({ format: typeof FORMAT } & Facts) | FactsOfVersion1>(factsPath(out));
  if (stored === undefined) {
    const assignment = { exercises: [], isNamed: false, formerExercises: [] };
    return { assignment, downloads: [], attempts: [], staffMarks: [] };
  }
  if (stored?.format === FORMAT) return stored;
  if (stored?.format === 1) return migrateVersion1(out, stored);
  throw new CourseError(
    `${out} is stored in format ${(stored as { format?: unknown })?.format}, and this version of grade reads ` +
      `formats up to ${FORMAT}. Name a new folder with --out.`,
  );
}

export const saveFacts = (out: string, facts: Facts): void =>
  writeWhole(out, factsPath(out), JSON.stringify({ format: FORMAT, ...facts }), true);

/** Version 1 kept each student's latest reports and no source. Its files are read in place. */
interface FactsOfVersion1 {
  format: 1;
  platform: Platform;
  ids: string[];
  settings: Pick<Assignment, "due" | "latePenalty" | "roster" | "rosterColumn" | "overrides">;
  totals: [student: string, total: number][];
  written: Record<string, string>;
}

interface ScoresOfVersion1 {
  student: Person & Pick<Attempt, "group" | "late" | "submittedAt">;
  marks: Record<string, { report: ExerciseReport; submission: string } | undefined>;
}

const RELATIVE_IMPORT = /(\b(?:from|import|(?:import|require)\s*\()\s*["'])(\.\.?\/[^"'\n]+)/g;

/**
 * What version 1 may have stored as `submission` for these files. It rewrote the imports of moved files before it
 * took the digest, and of a course copy it read only exercises/.
 */
export function digestsOfVersion1(submission: Submission): string[] {
  const { findMoved } = sourcesOf(submission);
  const rewritten = Object.entries(submission.files).map(([path, text]) => [
    path,
    text.replace(RELATIVE_IMPORT, (whole, start, specifier) => {
      const moved = findMoved(path, specifier);
      return moved ? `${start}./${posix.relative(`/${posix.dirname(path)}`, `/${moved}`)}` : whole;
    }),
  ]);
  const inExercises = rewritten.filter(([path]) => /(?:^|\/)exercises\//i.test(path));
  return [rewritten, inExercises].map((files) =>
    digest(JSON.stringify({ files: Object.fromEntries(files), unreadable: submission.unreadable })),
  );
}

/** Version 1 took a file that a power cut had damaged for a missing one. */
export function scoresOfVersion1(out: string, file: string): ScoresOfVersion1 | undefined {
  try {
    return JSON.parse(readFileSync(storeIn(out, "results", `${file}.json`), "utf8"));
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** Only the spreadsheet held the last run's changes. */
function changesOfVersion1(out: string, written: FactsOfVersion1["written"]): MarkChange[] {
  const path = join(out, OUTPUTS.changes);
  const text = existsSync(path) ? readFileSync(path, "utf8") : "";
  if (digest(text) !== written[OUTPUTS.changes]) return [];
  return (findTable({ path, text }, () => true)?.rows ?? []).map((row) => ({
    id: cellOf(row, 0),
    name: cellOf(row, 1),
    before: Number(cellOf(row, 2)),
    after: Number(cellOf(row, 3)),
  }));
}

/** Until the facts that this returns are saved, the folder is still one of version 1, so a kill loses nothing. */
function migrateVersion1(out: string, { platform, ids, settings, totals, written }: FactsOfVersion1): Facts {
  const folder = storeIn(out, "results");
  const files = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith(".json") && !name.startsWith("."))
    .map((name) => name.slice(0, -".json".length).normalize());
  const attempts = files.flatMap((file): Attempt[] => {
    const scores = scoresOfVersion1(out, file);
    if (!scores) return [];
    const { group, late, submittedAt, ...person } = scores.student;
    return [{ id: digest(file), person, group, late, submittedAt, seenIn: [0], scoresIn: file }];
  });

  if (settings.roster) {
    const people = attempts.map((attempt) => ({ ...attempt.person, attempt }));
    for (const [{ late }, own] of matchRoster(readRoster(settings.roster, settings.rosterColumn), platform, people)) {
      for (const { attempt } of own) attempt.lateOnRoster = late;
    }
  }

  const publication: Publication = {
    exercises: ids,
    totals,
    changes: changesOfVersion1(out, written),
    pages: files.map((file) => [file, ""]),
    sheets: Object.fromEntries(Object.entries(written).map(([name, sheet]) => [name, [sheet]])),
  };
  writeWhole(out, publicationPath(out), JSON.stringify(publication), true);
  return {
    platform,
    assignment: { ...settings, exercises: ids, isNamed: ids.length > 0, formerExercises: [] },
    downloads: [{ path: "", seenAt: "", digest: "" }],
    attempts,
    staffMarks: [],
  };
}
