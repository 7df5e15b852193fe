import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { CourseError } from "@vecgrade/harness";

const SHEET_MB = 50;

/** A CSV file of the teacher's. */
export interface Sheet {
  path: string;
  text: string;
}

export async function readSheet(path: string): Promise<Sheet> {
  const stat = statSync(path, { throwIfNoEntry: false });
  if (!stat || stat.isDirectory()) throw new CourseError(`There is no file ${path}.`);
  if (stat.size > SHEET_MB * 2 ** 20) throw new CourseError(`${path} is larger than ${SHEET_MB} MB.`);
  const bytes = readFileSync(path);
  if (!isUtf8(bytes) || bytes.includes(0)) {
    throw new CourseError(`${path} is not UTF-8 text. In a spreadsheet, save it as "CSV UTF-8".`);
  }
  return { path, text: bytes.toString() };
}
