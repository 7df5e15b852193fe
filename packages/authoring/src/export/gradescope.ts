import { type Zippable, zipSync } from "fflate";
import { type Files, isScript } from "../files.ts";
import type { Platform } from "./platform.ts";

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

export const gradescope: Platform = {
  title: "Gradescope",
  nextStep: "Upload autograder.zip as the assignment's autograder.",
  arrange: ({ grader, template }) => ({ "autograder.zip": zip({ ...grader, ...template }) }),
};
