import { gunzipSync } from "node:zlib";
import { CourseError, messageOf } from "@vecgrade/harness";
import { unzipSync } from "fflate";
import type { Files } from "../files.ts";
import { essenceOf, type Secret } from "./secrets.ts";

const DEEPEST = 8;
const DATA_URL = /;base64,([\w+/]{40,}=*)/g;
/** Source maps and notebooks hold code as JSON strings. */
const ESCAPE = /\\(?:[nrt]|u([\da-f]{4}))/gi;

function packedIn(bytes: Buffer): Uint8Array[] {
  const magic = bytes.toString("hex", 0, 4);
  if (magic === "504b0304") return Object.values(unzipSync(bytes));
  if (magic.startsWith("1f8b")) return [gunzipSync(bytes)];
  return [...bytes.toString("latin1").matchAll(DATA_URL)].map(([, data]) => Buffer.from(data, "base64"));
}

/** Each way to read a file: as it stands, without its escapes, and what is packed inside it. */
function readingsOf(bytes: Buffer, depth = 0): string[] {
  if (depth > DEEPEST) throw new Error(`it is packed more than ${DEEPEST} levels deep`);
  const text = bytes.toString();
  const unescaped = text.replace(ESCAPE, (_, code) => (code ? String.fromCharCode(Number.parseInt(code, 16)) : " "));
  return [
    ...new Set([text, unescaped]),
    ...packedIn(bytes).flatMap((inner) => readingsOf(Buffer.from(inner), depth + 1)),
  ];
}

function essenceOfFile(file: string, content: string | Buffer): string {
  try {
    return readingsOf(Buffer.from(content)).map(essenceOf).join(" ");
  } catch (error) {
    throw new CourseError(
      `${file} cannot be searched for staff-only text (${messageOf(error)}), so nothing was written.`,
    );
  }
}

/** Refuses files that hold a secret. `taught` is the text of the lessons, the hints and the library. */
export function scan(files: Files, secrets: Secret[], taught: string[]): void {
  const shown = taught.map(essenceOf).join(" ");
  const sought = secrets.filter(({ essence, teachable }) => !teachable || !shown.includes(essence));
  for (const [file, content] of Object.entries(files)) {
    const text = essenceOfFile(file, content);
    const leak = sought.find(({ essence }) => text.includes(essence));
    if (leak) throw new CourseError(`${file} would be handed out, but it holds ${leak.what}. Nothing was written.`);
  }
}
