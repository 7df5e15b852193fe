// Finds the class in a folder or an archive, and which platform it came from.

import { statSync } from "node:fs";
import { CourseError } from "@vecgrade/harness";
import { ARCHIVE, answerLanguage, causeOf, isSource, isTar, openTar, openZip } from "@vecgrade/harness/archive";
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
} from "./download.ts";
import { isMetadata, readGradescope } from "./gradescope.ts";
import { readMoodle } from "./moodle.ts";

/** An archive that cannot be opened is still a student, whose report then says so. */
const isStudents = ({ name, isFolder }: DownloadItem): boolean => isFolder || ARCHIVE.test(name);

/** One folder or zip for each student. */
function readFolders(items: DownloadItem[], { exercises }: DownloadClues): PlatformReading {
  const handIns = items.filter(isStudents).map(({ name, isFolder, read }) => {
    const id = isFolder ? name : name.replace(ARCHIVE, "");
    return { people: [{ id, name: id }], origin: name, read: () => read(exercises) };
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

/** Lists a class's submissions, zipped or unpacked. A folder added to a platform's download is one more student. */
export async function openDownload(source: string, clues: DownloadClues): Promise<Download> {
  const { items, isArchive, close } = await listItems(source);
  try {
    const { platform, handIns: known, rest, ambiguous = [] } = await recognise(items, isArchive, clues);
    const { handIns: added, rest: strays } = readFolders(rest, clues);
    const handIns = withDistinctIds([...known, ...added]).sort((a, b) => inOrder(a.people[0].id, b.people[0].id));
    if (handIns.length + ambiguous.length === 0) {
      throw new CourseError(
        `${source} holds no submissions. It should have a folder or a zip for each student, ` +
          "or be a download from Canvas, Moodle or Gradescope.",
      );
    }
    return {
      platform,
      handIns,
      strays: strays.map(({ name }) => name).sort(inOrder),
      ambiguous: ambiguous.sort(inOrder),
      close,
    };
  } catch (error) {
    close();
    throw error;
  }
}
