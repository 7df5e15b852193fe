// Finds the class in a folder or an archive, and which platform it came from.

import { statSync } from "node:fs";
import { CourseError } from "@vecgrade/harness";
import { ARCHIVE, answerLanguage, causeOf, isSource, isTar, openTar, openZip } from "@vecgrade/harness/archive";
import { latestIn } from "../git/history.ts";
import { repositoryAt } from "../git/repository.ts";
import { inOrder, type Person, type Platform } from "../person.ts";
import { matchRoster } from "../roster/match.ts";
import { readCanvas } from "./canvas.ts";
import {
  type Download,
  type DownloadClues,
  type DownloadItem,
  type HandIn,
  itemsInArchive,
  itemsOnDisk,
  type PlatformReading,
  studentInName,
} from "./download.ts";
import { isMetadata, readGradescope } from "./gradescope.ts";
import { readMoodle } from "./moodle.ts";
import { isRepositoryList, readRepositoryList } from "./repository-list.ts";

/** An archive that cannot be opened is still a student, whose report then says so. */
const isStudents = ({ name, isFolder }: DownloadItem): boolean => isFolder || ARCHIVE.test(name);

/** One folder, zip or repository for each student. */
function readFolders(items: DownloadItem[], { exercises, assignment, hasDeadline }: DownloadClues): PlatformReading {
  const handIns = items.filter(isStudents).map(({ name, isFolder, read, repository }) => {
    const place = repository();
    if (place === "packed bare" || (place === "packed clone" && hasDeadline)) {
      throw new CourseError(
        `${name} is a git repository, whose commits cannot be read inside an archive. Unpack the archive first.`,
      );
    }
    if (typeof place !== "object") {
      const id = isFolder ? name : name.replace(ARCHIVE, "");
      return { people: [{ id, name: id }], origin: name, read: () => read(exercises) };
    }
    const id = studentInName(place.workTree ? name : name.replace(/\.git$/, ""), assignment);
    return {
      people: [{ id, name: id }],
      origin: name,
      read: () => latestIn(place, exercises),
      repository: async () => place,
    };
  });
  return { handIns, rest: items.filter((item) => !isStudents(item)) };
}

type Recognised = PlatformReading & { platform: Platform };

const MOST_WRAPPERS = 4;

async function fromPlatform(items: DownloadItem[], clues: DownloadClues): Promise<Recognised | undefined> {
  if (items.some(isMetadata)) return { platform: "gradescope", ...(await readGradescope(items, clues)) };
  const moodle = readMoodle(items, clues);
  if (moodle.handIns.length > 0) return { platform: "moodle", ...moodle };
  // Canvas's names are plain enough to arise by chance, so one or two among many prove nothing.
  const canvas = readCanvas(items, clues);
  return items.length > 0 && canvas.rest.length <= items.length / 2 ? { platform: "canvas", ...canvas } : undefined;
}

/** The only folder, if all that is beside it is loose files and the archive that it was unpacked from. */
function soleFolder(items: DownloadItem[]): DownloadItem | undefined {
  const [folder, another] = items.filter(({ isFolder }) => isFolder);
  const isOwnArchive = (name: string): boolean => name.replace(ARCHIVE, "") === folder.name;
  if (!folder || another) return undefined;
  return items.every(({ name }) => !ARCHIVE.test(name) || isOwnArchive(name)) ? folder : undefined;
}

/** A folder that cannot be listed is no evidence here. Its own report will say why. */
function pathsIn(item: DownloadItem): string[] {
  try {
    return item.entries(item.name).map(({ path }) => path);
  } catch (error) {
    causeOf(error);
    return [];
  }
}

/** Whether two of the items answer one exercise, which one student's folders seldom do. An archive may answer any. */
function haveRivalAnswers(items: DownloadItem[], exercises: string[]): boolean {
  const answered = new Set<string>();
  return items.some((item) => {
    const paths = pathsIn(item);
    const own = exercises.filter((id) => paths.some((path) => ARCHIVE.test(path) || answerLanguage(path, id)));
    if (own.some((id) => answered.has(id))) return true;
    for (const id of own) answered.add(id);
    return false;
  });
}

/** Whether a folder that stands alone is a class of one, and not a wrapper around the class. */
function isOneStudent(
  folder: DownloadItem,
  inner: DownloadItem[],
  isArchive: boolean,
  { exercises, roster }: DownloadClues,
): boolean {
  const isEnrolled = ({ name }: DownloadItem): boolean => {
    const id = name.replace(ARCHIVE, "");
    return roster !== undefined && matchRoster(roster, "folders", [{ id, name: id }]).size > 0;
  };
  if (inner.length === 0 || isEnrolled(folder)) return true;
  if (inner.slice(0, 20).some(isEnrolled)) return false;
  if (inner.filter((item) => item.repository()).length > 1) return false;
  if (inner.some(({ name }) => isSource(name) || ["exercises", "src", ...exercises].includes(name.toLowerCase())))
    return true;
  // Zipping a folder always wraps it. On disk, a wrapper is the exception and needs evidence.
  if (isArchive) return false;
  const next = soleFolder(inner);
  return next ? isOneStudent(next, next.children(), false, { exercises, roster }) : !haveRivalAnswers(inner, exercises);
}

/** Reads the items that are in a platform's form, and says which platform's. Folders around the class are passed through. */
async function recognise(items: DownloadItem[], isArchive: boolean, clues: DownloadClues): Promise<Recognised> {
  let [level, outside] = [items, [] as DownloadItem[]];
  let folders: DownloadItem[] | undefined;
  for (let depth = 0; ; depth++) {
    const found = await fromPlatform(level, clues);
    if (found) return { ...found, rest: [...outside, ...found.rest] };
    const wrapper = depth < MOST_WRAPPERS ? soleFolder(level) : undefined;
    const inner = wrapper?.children() ?? [];
    if (!wrapper || isOneStudent(wrapper, inner, isArchive, clues)) folders ??= [...outside, ...level];
    if (!wrapper) return { platform: "folders", handIns: [], rest: folders ?? [] };
    outside = [...outside, ...level.filter(({ name, isFolder }) => !isFolder && !ARCHIVE.test(name))];
    level = inner;
  }
}

const ZIP_ENTRIES = 1_000_000;

async function listItems(source: string): Promise<{ items: DownloadItem[]; isArchive: boolean; close(): void }> {
  const stat = statSync(source, { throwIfNoEntry: false });
  if (!stat) throw new CourseError(`There is no file or folder ${source}.`);
  const repository = repositoryAt(source);
  if (repository && !repository.workTree)
    throw new CourseError(`${source} is one repository. Name the folder that is around it.`);
  if (stat.isDirectory()) return { items: itemsOnDisk(source), isArchive: false, close: () => {} };
  const opening = isTar(source) ? openTar(source, undefined, () => true) : openZip(source, ZIP_ENTRIES);
  const { entries, close } = await opening.catch((error) => {
    throw new CourseError(`${source} ${causeOf(error)}`);
  });
  return { items: itemsInArchive(entries), isArchive: true, close };
}

/** Two submissions under one id, such as ann/ and ann.zip, are both kept, and neither gets the plain id. */
function withDistinctIds(handIns: PlatformReading["handIns"]): HandIn[] {
  const uses = new Map<string, number>();
  for (const { id } of handIns.flatMap(({ people }) => people)) uses.set(id, (uses.get(id) ?? 0) + 1);
  function distinct(person: Person, origin: string): Person {
    const { id } = person;
    if (uses.get(id) === 1) return person;
    let candidate = `${id} (${origin})`;
    for (let n = 2; uses.has(candidate); n++) candidate = `${id} (${origin} ${n})`;
    uses.set(candidate, 1);
    return { ...person, id: candidate, sharedId: id };
  }
  return handIns.map(({ origin, people, ...handIn }) => ({
    ...handIn,
    people: people.map((person) => distinct(person, origin)),
  }));
}

type FoundWork = Recognised & Pick<Download, "close">;

/** A folder added to a platform's download is one more student. */
async function findWork(source: string, clues: DownloadClues): Promise<FoundWork> {
  if (isRepositoryList(source) && statSync(source, { throwIfNoEntry: false })?.isFile()) {
    return { platform: "folders", rest: [], ...(await readRepositoryList(source, clues)) };
  }
  const { items, isArchive, close } = await listItems(source);
  try {
    const known = await recognise(items, isArchive, clues);
    const added = readFolders(known.rest, clues);
    return { ...known, handIns: [...known.handIns, ...added.handIns], rest: added.rest, close };
  } catch (error) {
    close();
    throw error;
  }
}

/** Lists a class's submissions, zipped or unpacked. */
export async function openDownload(source: string, clues: DownloadClues): Promise<Download> {
  const { platform, handIns, rest, ambiguous = [], close } = await findWork(source, clues);
  if (handIns.length + ambiguous.length === 0) {
    await close();
    throw new CourseError(
      `${source} holds no submissions. It should have a folder, a zip or a repository for each student, ` +
        "list their repositories, or be a download from Canvas, Moodle or Gradescope.",
    );
  }
  return {
    platform,
    handIns: withDistinctIds(handIns).sort((a, b) => inOrder(a.people[0].id, b.people[0].id)),
    strays: rest.map(({ name }) => name).sort(inOrder),
    ambiguous: ambiguous.sort(inOrder),
    close,
  };
}
