import { existsSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Course, CourseError, drawSeed, messageOf } from "@vecgrade/harness";
import { type Files, isInside, readText, writeFiles } from "../files.ts";
import type { ExportSeed } from "../shipping/destination.ts";

/** In the course's folder, beside a .gitignore that hides both, so that a public fork cannot commit it. */
export const DRAWN_SEED_FILE = ".vecgrade/seed";

/** The seed that an earlier export drew for this copy of the course. */
export const drawnSeedOf = (course: Course): string | undefined =>
  readText(course.root, DRAWN_SEED_FILE)?.trim() || undefined;

function drawAndKeep(course: Course): string {
  const seed = drawSeed();
  try {
    writeFiles(course.root, { ".vecgrade/.gitignore": "*\n", [DRAWN_SEED_FILE]: `${seed}\n` });
  } catch (error) {
    throw new CourseError(
      `The course's seed is public, and a secret one cannot be kept (${messageOf(error)}). Give one with --seed.`,
    );
  }
  return seed;
}

/** The seed to export with. A new seed moves marks, so the folder's `earlier` one stays until staff choose another. */
export function chooseSeed(course: Course, given?: string, earlier?: ExportSeed): ExportSeed {
  if (given !== undefined) return { text: given, from: "option" };
  const kept = earlier && !course.withSeed(earlier.text).hasPublishedSeed ? earlier : undefined;
  if (kept?.from === "option") return kept;
  if (!course.hasPublishedSeed) return { text: course.seed, from: "course" };
  if (kept) return { text: kept.text, from: kept.from === "drawn" ? "drawn" : "earlier" };
  return { text: drawnSeedOf(course) ?? drawAndKeep(course), from: "drawn" };
}

/** A course with the published seed may be a public fork, where git must not pick up an export and its secret seed. */
export function ignoreFile(course: Course, folder: string): Files {
  let existing = resolve(folder);
  while (!existsSync(existing)) existing = dirname(existing);
  const [root, real] = [course.root, existing].map((path) => realpathSync.native(path));
  const isExposed = course.hasPublishedSeed && (real === root || isInside(root, real));
  return isExposed ? { ".gitignore": "# This folder holds a secret seed.\n*\n" } : {};
}
