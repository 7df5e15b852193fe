import { ARCHIVE, answerLanguage, causeOf, isSource } from "@vecgrade/harness/archive";
import { matchRoster } from "../roster/match.ts";
import { readCanvas } from "./canvas.ts";
import { isMetadata, readGradescope } from "./gradescope.ts";
import type { Hints, Platform } from "./hand-in.ts";
import type { Item } from "./item.ts";
import { readMoodle } from "./moodle.ts";
import type { Reading } from "./reading.ts";

type Recognised = Reading & { platform: Platform };

const MOST_WRAPPERS = 4;

async function fromPlatform(items: Item[], hints: Hints): Promise<Recognised | undefined> {
  if (items.some(isMetadata)) return { platform: "gradescope", ...(await readGradescope(items, hints)) };
  const moodle = readMoodle(items, hints);
  if (moodle.handIns.length > 0) return { platform: "moodle", ...moodle };
  // Canvas's names are plain enough to arise by chance, so one or two among many prove nothing.
  const canvas = readCanvas(items, hints);
  return items.length > 0 && canvas.rest.length <= items.length / 2 ? { platform: "canvas", ...canvas } : undefined;
}

/** The only folder, if all that is beside it is loose files and the archive that it was unpacked from. */
function soleFolder(items: Item[]): Item | undefined {
  const [folder, another] = items.filter(({ isFolder }) => isFolder);
  const isOwnArchive = (name: string): boolean => name.replace(ARCHIVE, "") === folder.name;
  if (!folder || another) return undefined;
  return items.every(({ name }) => !ARCHIVE.test(name) || isOwnArchive(name)) ? folder : undefined;
}

/** A folder that cannot be listed is no evidence here. Its own report will say why. */
function pathsIn(item: Item): string[] {
  try {
    return item.entries(item.name).map(({ path }) => path);
  } catch (error) {
    causeOf(error);
    return [];
  }
}

/** Whether two of the items answer one exercise, which one student's folders seldom do. An archive may answer any. */
function haveRivalAnswers(items: Item[], exercises: string[]): boolean {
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
function isOneStudent(folder: Item, inner: Item[], isArchive: boolean, { exercises, roster }: Hints): boolean {
  const isEnrolled = ({ name }: Item): boolean => {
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
export async function recognise(items: Item[], isArchive: boolean, hints: Hints): Promise<Recognised> {
  let [level, outside] = [items, [] as Item[]];
  let folders: Item[] | undefined;
  for (let depth = 0; ; depth++) {
    const found = await fromPlatform(level, hints);
    if (found) return { ...found, rest: [...outside, ...found.rest] };
    const wrapper = depth < MOST_WRAPPERS ? soleFolder(level) : undefined;
    const inner = wrapper?.children() ?? [];
    if (!wrapper || isOneStudent(wrapper, inner, isArchive, hints)) folders ??= [...outside, ...level];
    if (!wrapper) return { platform: "folders", handIns: [], rest: folders ?? [] };
    outside = [...outside, ...level.filter(({ name, isFolder }) => !isFolder && !ARCHIVE.test(name))];
    level = inner;
  }
}
