import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { layout } from "@vecgrade/harness";
import { strFromU8, unzipSync, type Zippable, zipSync } from "fflate";
import { type Files, isScript } from "../files.ts";
import type { Platform } from "./platform.ts";

const ARCHIVE = "autograder.zip";
const UNIX = 3;
/** A fixed date, so that the same course gives the same bytes. */
const mtime = new Date(2000, 0, 1);

function zip(files: Files): Buffer {
  const entries: Zippable = {};
  for (const [file, content] of Object.entries(files)) {
    const mode = isScript(content) ? 0o100755 : 0o100644;
    entries[file] = [Buffer.from(content), { os: UNIX, attrs: mode * 2 ** 16, mtime }];
  }
  return Buffer.from(zipSync(entries));
}

function compiledCourseIn(folder: string): string | undefined {
  const [path, file] = [join(folder, ARCHIVE), layout.frozen("course")];
  if (!existsSync(path)) return undefined;
  return strFromU8(unzipSync(readFileSync(path), { filter: ({ name }) => name === file })[file]);
}

export const gradescope: Platform = {
  title: "Gradescope",
  nextStep: `Upload ${ARCHIVE} as the assignment's autograder.`,
  showsStubs: false,
  compiledCourseIn,
  arrange: ({ grader, template }) => ({ [ARCHIVE]: zip({ ...grader, ...template }) }),
};
