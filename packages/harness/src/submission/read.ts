import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { CourseError } from "../course/course-error.ts";
import { layout } from "../course/layout.ts";
import type { Submission } from "./submission.ts";

const SOURCE = /\.m?[jt]s$/;
const decoder = new TextDecoder();

function readFolder(folder: string, prefix: string, submission: Submission): void {
  // In a full checkout only exercises/ is the student's.
  const isCourse = existsSync(join(folder, layout.course));
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const { name } = entry;
    if (name === "node_modules" || name.startsWith(".") || (isCourse && name !== "exercises")) continue;
    if (entry.isDirectory()) readFolder(join(folder, name), `${prefix}${name}/`, submission);
    else if (entry.isSymbolicLink()) submission.unreadable[prefix + name] = "is a link, and links are not followed.";
    else if (entry.isFile() && SOURCE.test(name)) {
      submission.files[prefix + name] = decoder.decode(readFileSync(join(folder, name)));
    }
  }
}

/** Reads a folder or one file. */
export async function readSubmission(path: string): Promise<Submission> {
  const stat = statSync(path, { throwIfNoEntry: false });
  if (!stat) throw new CourseError(`There is no file or folder ${path}.`);
  const submission: Submission = { files: {}, unreadable: {} };
  if (stat.isDirectory()) readFolder(path, "", submission);
  else submission.files[basename(path)] = decoder.decode(readFileSync(path));
  return submission;
}
