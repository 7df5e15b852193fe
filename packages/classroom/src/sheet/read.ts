import { readFileSync, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { CourseError, messageOf } from "@vecgrade/harness";
import { causeOf, openZip } from "@vecgrade/harness/archive";
import Papa from "papaparse";

const SHEET_MB = 50;
/** A workbook's XML is several times as long as the same cells in CSV. */
const UNPACKED_MB = 200;
const ZIP_MAGIC = "PK\x03\x04";

/** A CSV file or a workbook of the teacher's. */
export interface Sheet {
  path: string;
  /** The file's text, or a workbook's first tab as CSV. */
  text: string;
  otherTabs?: string[];
}

/** The workbook library unpacks with no limit, so the sizes are checked first. */
async function checkSizes(path: string, bytes: Buffer): Promise<void> {
  try {
    const { entries } = await openZip(bytes);
    if (entries.reduce((sum, { size }) => sum + size, 0) > UNPACKED_MB * 2 ** 20) {
      throw new CourseError(`${path} is larger than ${UNPACKED_MB} MB when it is unpacked.`);
    }
    for (const entry of entries) await entry.read();
  } catch (error) {
    throw error instanceof CourseError ? error : new CourseError(`${path} ${causeOf(error)}`);
  }
}

async function readWorkbook(path: string, bytes: Buffer): Promise<Sheet> {
  await checkSizes(path, bytes);
  const { default: readTabs } = await import("read-excel-file/universal");
  // Excel stores 17 digits, and shows 15 of them.
  const parseNumber = (stored: string): number => Number(Number(stored).toPrecision(15));
  const tabs = await readTabs(bytes, { parseNumber }).catch((error) => {
    throw new CourseError(
      `${path} cannot be read as an .xlsx workbook. Save it as that, or as CSV. ${messageOf(error)}`,
    );
  });
  const [text = "", ...otherTabs] = tabs.map(({ data }) => Papa.unparse(data, { quotes: true }));
  return { path, text, otherTabs };
}

export async function readSheet(path: string): Promise<Sheet> {
  const stat = statSync(path, { throwIfNoEntry: false });
  if (!stat || stat.isDirectory()) throw new CourseError(`There is no file ${path}.`);
  if (stat.size > SHEET_MB * 2 ** 20) throw new CourseError(`${path} is larger than ${SHEET_MB} MB.`);
  const bytes = readFileSync(path);
  if (bytes.toString("latin1", 0, ZIP_MAGIC.length) === ZIP_MAGIC) return readWorkbook(path, bytes);
  const { chardet } = await import("jschardet");
  const { encoding } = chardet.detect(bytes, { includeEncodings: ["utf-8", "cp1252"], maxBytes: SHEET_MB * 2 ** 20 });
  const text = legacyHookDecode(bytes, encoding ?? undefined);
  if (text.includes("\0")) {
    throw new CourseError(`${path} is neither text nor an .xlsx workbook. In a spreadsheet, save it as "CSV UTF-8".`);
  }
  return { path, text };
}
