import { statSync } from "node:fs";
import { basename } from "node:path";
import { CourseError } from "../course/course-error.ts";
import { causeOf, fileEntry } from "./entry.ts";
import { folderEntries } from "./folder.ts";
import { submissionOf } from "./gather.ts";
import { isArchive, isSource, isTest } from "./names.ts";
import { refused, type Submission } from "./submission.ts";

async function readFile(path: string, ids?: string[]): Promise<Submission> {
  const name = basename(path);
  if (isSource(name) || isArchive(name)) return submissionOf([fileEntry(path, name)], ids);
  if (isTest(name)) return refused(`${name} holds tests or types, not an answer.`);
  // An upload is often stored under a name with no extension.
  const unzipped = await submissionOf([fileEntry(path, `${name}.zip`)], ids);
  return unzipped.refusal ? refused(`${name} is neither a .ts or .js file nor a zip that can be read.`) : unzipped;
}

/**
 * Reads a folder, an archive or one file. Throws only if there is nothing at `path`, or the machine is at fault.
 * The course's exercise `ids` let it pick the answers out of more source files than it could read.
 */
export async function readSubmission(path: string, ids?: string[]): Promise<Submission> {
  try {
    const stat = statSync(path, { throwIfNoEntry: false });
    if (!stat) throw new CourseError(`There is no file or folder ${path}.`);
    if (stat.isDirectory()) return await submissionOf(folderEntries(path), ids);
    return stat.isFile() ? await readFile(path, ids) : refused(`${basename(path)} is neither a file nor a folder.`);
  } catch (error) {
    return refused(`The submission ${causeOf(error)}`);
  }
}
