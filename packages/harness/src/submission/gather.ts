import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { groupBy } from "../group-by.ts";
import {
  answerLanguage,
  canOpen,
  folderOf,
  importName,
  isArchive,
  isClutter,
  isSource,
  isTar,
  isTest,
  isTestOf,
  nameOf,
  namesMentioned,
  tidy,
  withoutCourseFiles,
} from "./names.ts";
import {
  causeOf,
  fullAllowance,
  LIMITS,
  type ListedEntry,
  megabytes,
  pastMemoryLimit,
  refused,
  type Submission,
  Unreadable,
} from "./submission.ts";

/** A source file's text, the same whatever its line ends and with no byte order mark. */
async function sourceText(entry: ListedEntry): Promise<string> {
  if (entry.size > LIMITS.fileBytes) {
    throw new Unreadable(`is larger than ${megabytes(LIMITS.fileBytes)}, which is the limit for one source file.`);
  }
  const text = legacyHookDecode(await entry.read());
  if (text.slice(0, 4).includes("\0")) {
    throw new Unreadable("is not text, or is UTF-16 with no byte order mark. Save it as UTF-8.");
  }
  return text.replace(/\r\n?/g, "\n");
}

/**
 * Out of more source files than can be read, reads the answers to the exercises `ids` and whatever they may import.
 * `read` gives the code of some entries. Returns the entries that were not needed.
 */
async function readNeeded(
  sources: ListedEntry[],
  ids: string[],
  read: (entries: ListedEntry[]) => Promise<string[]>,
): Promise<ListedEntry[]> {
  let next = sources.filter(({ path }) => ids.some((id) => answerLanguage(path, id)));
  const answers = new Set(next);
  const waiting = groupBy(sources, (entry) => (answers.has(entry) ? [] : [importName(entry.path)]));
  while (next.length > 0) {
    const names = new Set((await read(next)).flatMap(namesMentioned));
    next = [...names].flatMap((name) => waiting.get(name) ?? []);
    for (const name of names) waiting.delete(name);
  }
  return [...waiting.values()].flat();
}

/** A limit on the whole submission has been passed. */
class TooMuch extends Error {}

const UNFOLLOWED_LINK = "is a symbolic link, which is followed only to a source file inside the submission.";

const byPath = (a: ListedEntry, b: ListedEntry): number => (a.path < b.path ? -1 : a.path > b.path ? 1 : 0);

const isSourceFile = ({ path, kind }: ListedEntry): boolean => kind !== "folder" && isSource(path);

/** A file that is too large is never read, so it counts for nothing. */
const bytesOf = ({ size }: ListedEntry): number => (size > LIMITS.fileBytes ? 0 : size);

/** Each exercise's folder comes with a lesson and tests. */
const isHandedOut = (path: string): boolean =>
  /(?:^|\/)exercises\//.test(path) && (isTest(path) || /readme\.md$/i.test(path));

/** Reads the source files out of one student's entries, and out of the archives among them. */
class Gathering {
  readonly submission: Submission = { files: {}, unreadable: {} };
  readonly otherFiles: string[] = [];
  private readonly links = new Map<string, string>();
  private readonly used = { sourceFiles: 0, sourceBytes: 0, entries: 0, archives: 0, obstacles: 0 };
  private readonly allowance = fullAllowance();

  constructor(private readonly ids: string[]) {}

  async addAll(listed: ListedEntry[], prefix: string, depth: number): Promise<void> {
    const tidied = listed.map((entry) => ({ ...entry, path: tidy(entry.path) }));
    const wanted = tidied.filter(({ path }) => !isClutter(path));
    if (wanted.some(({ path }) => path.length > LIMITS.pathLength)) {
      throw new TooMuch(`${LIMITS.pathLength.toLocaleString("en")} characters in one path`);
    }
    const own = withoutCourseFiles(wanted).sort(byPath);
    for (const { path } of own.filter(({ isSetAside }) => isSetAside)) {
      if (isArchive(path) || this.ids.some((id) => answerLanguage(path, id))) this.otherFiles.push(prefix + path);
    }
    const entries = own.filter(({ isSetAside }) => !isSetAside);
    const sources = entries.filter(isSourceFile);
    const bytes = sources.reduce((sum, entry) => sum + bytesOf(entry), 0);
    const fits =
      this.used.sourceFiles + sources.length <= LIMITS.sourceFiles &&
      this.used.sourceBytes + bytes <= LIMITS.sourceBytes;
    if (fits || this.ids.length === 0) return this.addEach(entries, prefix, depth);

    const unneeded = await readNeeded(sources, this.ids, async (needed) => {
      await this.addEach(needed, prefix, depth);
      return needed.map(({ path }) => this.submission.files[prefix + path] ?? "");
    });
    for (const { path } of unneeded) this.otherFiles.push(prefix + path);
    const others = entries.filter((entry) => !isSourceFile(entry));
    await this.addEach(others, prefix, depth);
  }

  private async addEach(entries: ListedEntry[], prefix: string, depth: number): Promise<void> {
    // By the stated sizes, so that too much is refused before any of it is read.
    for (const entry of entries.filter(isSourceFile)) this.spend(1, bytesOf(entry));
    for (const entry of entries) {
      const path = prefix + entry.path;
      try {
        await this.add(entry, path, depth);
      } catch (error) {
        delete this.submission.files[path];
        const cause = causeOf(error);
        // Source files have a limit. Of the rest there may be too many to store, and the first ones say enough.
        if (isSource(path) || this.used.obstacles++ < LIMITS.otherFiles) this.submission.unreadable[path] = cause;
      }
    }
  }

  async addArchive(entry: ListedEntry, prefix: string, depth: number): Promise<void> {
    const { used, allowance } = this;
    if (entry.error) throw entry.error;
    if (depth >= LIMITS.archiveDepth)
      throw new Unreadable(`is inside ${depth} other archives, which is past the limit.`);
    if (++used.archives > LIMITS.archives) throw new TooMuch(`${LIMITS.archives} archives`);
    if (!entry.onDisk && entry.size > allowance.memoryBytes) throw pastMemoryLimit();
    if (!entry.onDisk) allowance.memoryBytes -= entry.size;
    if (used.entries > LIMITS.entries) throw new TooMuch(`${LIMITS.entries.toLocaleString("en")} files`);
    const source = entry.onDisk ?? (await entry.read());
    const archive = isTar(entry.path)
      ? await (await import("./tar.ts")).openTar(source, allowance)
      : await (await import("./zip.ts")).openZip(source);
    try {
      used.entries += archive.entries.length;
      await this.addAll(archive.entries, prefix, depth + 1);
    } finally {
      archive.close();
    }
  }

  /** A link is looked up among the files already read, never on disk, so it cannot lead anywhere else. */
  resolveLinks(): void {
    const { files, unreadable } = this.submission;
    for (const [path, target] of this.links) {
      if (Object.hasOwn(files, target) && !this.links.has(target)) files[path] = files[target];
      else unreadable[path] = UNFOLLOWED_LINK;
      this.spend(0, files[path]?.length ?? 0);
    }
  }

  private spend(sourceFiles: number, sourceBytes: number): void {
    const { used } = this;
    used.sourceFiles += sourceFiles;
    used.sourceBytes += sourceBytes;
    if (used.sourceFiles > LIMITS.sourceFiles)
      throw new TooMuch(`${LIMITS.sourceFiles.toLocaleString("en")} source files`);
    if (used.sourceBytes > LIMITS.sourceBytes) throw new TooMuch(`${megabytes(LIMITS.sourceBytes)} of source code`);
  }

  private async add(entry: ListedEntry, path: string, depth: number): Promise<void> {
    const { files } = this.submission;
    if (entry.error) throw entry.error;
    if (entry.kind === "folder") return;
    if (entry.kind === "link") {
      if (isSource(path)) {
        const target = await sourceText(entry);
        this.links.set(path, target.startsWith("/") ? "" : tidy(folderOf(path) + target));
      } else if (canOpen(path) || !nameOf(path).includes(".")) throw new Unreadable(UNFOLLOWED_LINK);
    } else if (isSource(path)) {
      const text = await sourceText(entry);
      if ((files[path] ?? text) !== text)
        throw new Unreadable("is there twice, with different code. Hand in only one.");
      files[path] = text;
    } else if (canOpen(path)) await this.addArchive(entry, `${path}/`, depth);
    else if (isArchive(path))
      throw new Unreadable("is a kind of archive that cannot be opened. Hand in a .zip or a .tar.gz.");
    else {
      if (!isHandedOut(path)) this.otherFiles.push(path);
      if (isTest(path)) await this.addTests(entry, path);
    }
  }

  /** Where the task is to write tests, they may be the answer. Those that import an answer are not one. */
  private async addTests(entry: ListedEntry, path: string): Promise<void> {
    const id = this.ids.find((id) => isTestOf(path, id));
    const room = Math.min(LIMITS.fileBytes, LIMITS.sourceBytes - this.used.sourceBytes);
    if (!id || entry.size > room || this.used.sourceFiles >= LIMITS.sourceFiles) return;
    this.spend(1, entry.size);
    const text = await sourceText(entry);
    if (!new RegExp(`/${id}(?:\\.[jt]s)?["']`).test(text)) this.submission.files[path] = text;
  }
}

/** One student's submission from their files, any of which may be archives. Bad input never throws. */
export async function submissionOf(entries: ListedEntry[], ids: string[] = []): Promise<Submission> {
  const gathering = new Gathering(ids);
  const [first] = entries;
  const isOneArchive = entries.length === 1 && (first.kind ?? "file") === "file" && canOpen(first.path);
  try {
    await (isOneArchive ? gathering.addArchive(first, "", 0) : gathering.addAll(entries, "", 0));
    gathering.resolveLinks();
  } catch (error) {
    if (error instanceof TooMuch)
      return refused(`The submission holds more than ${error.message}, which is the limit.`);
    return refused(`${nameOf(first.path)} ${causeOf(error)}`);
  }
  // Those nearest the top say most about what was handed in.
  const otherFiles = gathering.otherFiles.sort((a, b) => folderOf(a).length - folderOf(b).length);
  if (otherFiles.length > 0) gathering.submission.otherFiles = otherFiles.slice(0, LIMITS.otherFiles);
  return gathering.submission;
}
