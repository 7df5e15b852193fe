import { isSource } from "@vecgrade/harness/archive";
import { readCanvas } from "./canvas.ts";
import { isMetadata, readGradescope } from "./gradescope.ts";
import type { Hints, Platform } from "./hand-in.ts";
import type { Item } from "./item.ts";
import { readMoodle } from "./moodle.ts";
import type { Reading } from "./reading.ts";

type Recognised = Reading & { platform: Platform };

async function fromPlatform(items: Item[], hints: Hints, levels = 3): Promise<Recognised | undefined> {
  if (items.some(isMetadata)) return { platform: "gradescope", ...(await readGradescope(items, hints)) };
  const moodle = readMoodle(items, hints);
  if (moodle.handIns.length > 0) return { platform: "moodle", ...moodle };
  // Canvas's names are plain enough to arise by chance, so one or two among many prove nothing.
  const canvas = readCanvas(items, hints);
  if (items.length > 0 && canvas.rest.length <= items.length / 2) return { platform: "canvas", ...canvas };
  return levels > 0 && items.length === 1 && items[0].isFolder
    ? fromPlatform(items[0].children(), hints, levels - 1)
    : undefined;
}

/** Zipping a class's folder wraps it in one more, which must not pass for a class of one. */
function unwrapped(items: Item[]): Item[] {
  const inner = items.length === 1 && items[0].isFolder ? items[0].children() : [];
  const isStudents = inner.length === 0 || inner.some(({ name }) => isSource(name) || /^(exercises|src)$/i.test(name));
  return isStudents ? items : unwrapped(inner);
}

/** Reads the items that are in a platform's form, and says which platform's. */
export async function recognise(items: Item[], isZipped: boolean, hints: Hints): Promise<Recognised> {
  return (
    (await fromPlatform(items, hints)) ?? {
      platform: "folders",
      handIns: [],
      rest: isZipped ? unwrapped(items) : items,
    }
  );
}
