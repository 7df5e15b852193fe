// A student's finished exercises are kept as passes from one command to the next, so only what has changed is run.
import { readFileSync } from "node:fs";
import { type Course, cacheFile, KnownPasses, writeCacheFile } from "@vecgrade/harness";

const KEPT_FOR_EACH_EXERCISE = 4;

function storedIn(file: string): KnownPasses["kept"] {
  try {
    return JSON.parse(readFileSync(file, "utf8")).filter(Array.isArray);
  } catch {
    // A missing or damaged file only means that everything is run.
    return [];
  }
}

export async function withOwnPasses<T>(course: Course, job: (passes: KnownPasses) => Promise<T>): Promise<T> {
  const file = cacheFile(course.root, "passes");
  const passes = new KnownPasses(KEPT_FOR_EACH_EXERCISE * course.ids.length, storedIn(file));
  const result = await job(passes);
  if (passes.kept.length > 0) writeCacheFile(file, passes.kept);
  return result;
}
