import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { type AssignmentDefinition, type Course, messageOf, type Report, reportOf } from "@vecgrade/harness";
import { jsonReport } from "@vecgrade/reports/json";
import * as platforms from "@vecgrade/reports/platforms";
import type { Format, ReportRequest } from "./option-values.ts";

export interface GradedWork {
  report: Report;
  /** The same without anything that `--reveal` added. A platform shows its report to the student. */
  forStudent: Report;
  /** Whether the page is for staff, and shows repairs. */
  reveal?: boolean;
  /** Where the submission is. */
  path?: string;
  course?: Course;
  /** The one that was named. */
  assignment?: AssignmentDefinition;
}

const DRAW: Record<Format, (graded: GradedWork, file: string) => string | Promise<string>> = {
  html: async ({ report, reveal }) => (await import("@vecgrade/reports/html")).htmlReport(report, { edits: reveal }),
  json: ({ report }) => jsonReport(report),
  junit: (graded) => platforms.junitReport(graded.forStudent, prefixOf(graded)),
  github: ({ forStudent }) => platforms.githubSummary(forStudent),
  gradescope: async ({ forStudent, course, assignment }, file) => {
    if (!course || !assignment) return platforms.gradescopeReport(forStudent);
    const { gradescopeMark } = await import("./gradescope-mark.ts");
    return platforms.gradescopeReport(forStudent, gradescopeMark(forStudent.score, course, assignment, file));
  },
  classroom50: ({ forStudent }) => platforms.classroom50Report(forStudent, process.env, new Date()),
  prairielearn: ({ forStudent }) => platforms.prairieLearnReport(forStudent),
};

/** CI links a path to its file only if the path starts at the job's checkout. */
function prefixOf({ path }: GradedWork): string {
  if (!path) return "";
  const { GITHUB_WORKSPACE, CI_PROJECT_DIR } = process.env;
  const folder = statSync(path).isDirectory() ? path : dirname(path);
  const way = relative(GITHUB_WORKSPACE ?? CI_PROJECT_DIR ?? ".", folder);
  const isInside = way !== "" && way.split(sep)[0] !== ".." && !isAbsolute(way);
  return isInside ? `${way.replaceAll(sep, "/")}/` : "";
}

/** Other commands of the same step may have written to GitHub's own summary file. */
const isShared = (file: string): boolean => resolve(file) === resolve(process.env.GITHUB_STEP_SUMMARY ?? "");

async function write({ format, file }: ReportRequest, graded: GradedWork): Promise<void> {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, await DRAW[format](graded, file), { flag: isShared(file) ? "a" : "w" });
}

/** Written before grading, so that a run that is killed leaves a grader fault, and not nothing or an older score. */
export async function writeUnfinished(requests: ReportRequest[]): Promise<void> {
  const report = faultReport("The grader was stopped before it finished.");
  for (const request of requests) {
    try {
      const isPlainFile = statSync(request.file, { throwIfNoEntry: false })?.isFile() ?? true;
      if (isPlainFile && !isShared(request.file)) await write(request, { report, forStudent: report });
    } catch {
      // The final write meets the same trouble, and reports it.
    }
  }
}

/** Writes every report that it can, and returns whether that was all of them. Annotations go to `log`. */
export async function writeReports(
  requests: ReportRequest[],
  graded: GradedWork,
  log: NodeJS.WriteStream,
): Promise<boolean> {
  let isComplete = true;
  for (const request of requests) {
    await write(request, graded).catch((error) => {
      console.error(`error: The ${request.format} report could not be written: ${messageOf(error)}`);
      isComplete = false;
    });
  }
  if (requests.some(({ format }) => format === "github")) {
    log.write(platforms.githubAnnotations(graded.forStudent, prefixOf(graded)));
  }
  return isComplete;
}

const FOLDERS = /(?<![^\s"'`(])(?:file:\/\/\/?|[a-z]:)?[\\/](?:[^\s"'`\\/]+[\\/])+/gi;

/** The report of a run that graded nothing. Like any report, it holds no absolute path. */
export function faultReport(error: unknown): Report {
  // These two may hold spaces, which would end a path early.
  const known = [process.cwd(), homedir()].filter((folder) => !folder.endsWith(sep));
  const message = known.reduce((text, folder) => text.replaceAll(folder + sep, ""), messageOf(error));
  return { ...reportOf("", []), graderError: message.replace(FOLDERS, "") };
}
