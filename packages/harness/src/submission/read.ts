// Reads a submission from the disk.
import { type Dirent, existsSync, readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { basename, resolve, sep } from "node:path";
import { CourseError } from "../course/course-error.ts";
import { submissionOf } from "./gather.ts";
import { answerLanguage, COURSE_FOLDERS, isArchive, isCheckout, isClutter, isSource, isTest } from "./names.ts";
import {
  causeOf,
  failedEntry,
  fileEntry,
  LIMITS,
  type ListedEntry,
  refused,
  type Submission,
  tooManyEntries,
} from "./submission.ts";

/** The names that are set aside for one child of a course copy. Every plain `grade` comes here, so it goes no deeper. */
function setAsideIn(folder: string, child: Dirent): string[] {
  const { name } = child;
  if (!child.isDirectory()) return isArchive(name) ? [name] : [];
  if (COURSE_FOLDERS.includes(name.toLowerCase())) return [];
  try {
    return readdirSync(folder + name).flatMap((inner) => (isSource(inner) ? `${name}/${inner}` : []));
  } catch (error) {
    causeOf(error);
    return [];
  }
}

/** Lists what may matter in a folder. It never passes through a link, or into a course's own folders. */
export function folderEntries(root: string): ListedEntry[] {
  const entries: ListedEntry[] = [];
  // Paths are joined by hand, since `join` would take most of the time of a walk.
  const top = resolve(root) + sep;
  const prefixes = [""];
  let seen = 0;
  for (const prefix of prefixes) {
    const folder = top + prefix;
    try {
      const children = readdirSync(folder, { withFileTypes: true });
      seen += children.length;
      const names = new Set(children.map(({ name }) => name.toLowerCase()));
      const isCourse = isCheckout((path) => (path.includes("/") ? existsSync(folder + path) : names.has(path)));
      for (const child of children) {
        const { name } = child;
        if (isClutter(name)) continue;
        const [path, onDisk] = [prefix + name, folder + name];
        if (isCourse && name.toLowerCase() !== "exercises" && !(child.isFile() && isSource(name))) {
          for (const aside of setAsideIn(folder, child)) {
            entries.push({ path: prefix + aside, size: 0, isSetAside: true, read: () => readFileSync(folder + aside) });
          }
        } else if (child.isDirectory()) prefixes.push(`${path}/`);
        else if (child.isSymbolicLink()) {
          entries.push({ path, kind: "link", size: 0, read: () => readlinkSync(onDisk, "buffer") });
        } else if (child.isFile()) entries.push(fileEntry(onDisk, path));
      }
    } catch (error) {
      if (prefix === "") throw error;
      entries.push(failedEntry(prefix.slice(0, -1), error, "folder"));
    }
    if (seen > LIMITS.entries) throw tooManyEntries(LIMITS.entries);
  }
  return entries;
}

async function readFile(path: string, ids?: string[]): Promise<Submission> {
  const name = basename(path);
  if (isSource(name) || isArchive(name)) return submissionOf([fileEntry(path, name)], ids);
  if (isTest(name)) {
    const tests = await submissionOf([fileEntry(path, name)], ids);
    return name in tests.files ? tests : refused(`${name} holds tests or types, not an answer.`);
  }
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

/** As `readSubmission`, but one source file that is named after no exercise is the answer to the one being graded. */
export async function readSubmissionFor(path: string, ids: string[], courseIds: string[]): Promise<Submission> {
  const submission = await readSubmission(path, courseIds);
  const name = basename(path).normalize();
  const isOddlyNamed = isSource(name) && !courseIds.some((id) => answerLanguage(name, id));
  if (!isOddlyNamed || submission.refusal || !statSync(path).isFile()) return submission;
  if (/^(?:demo|scratch)\.ts$/i.test(name)) return submission;
  if (ids.length === 1) return { ...submission, answers: { [ids[0]]: name } };
  throw new CourseError(`${name} is not named after an exercise. Say which one it answers: grade ID --submission FILE`);
}
