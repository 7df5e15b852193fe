import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import tar from "tar-stream";
import { afterAll } from "vitest";
import { findAnswer, readSubmission } from "../../src/index.ts";

export const ID = "fold-bias";
export const STUB = "export function f() {\n  throw new Error('not written');\n}\n";
export const WORK = "export function f() {\n  return 1;\n}\n";
export const OTHER = "export function f() {\n  return 2;\n}\n";
export const PLACE = "exercises/fold-bias/fold-bias.ts";

const scratch = mkdtempSync(join(tmpdir(), "submission-"));
afterAll(() => rmSync(scratch, { recursive: true }));

export function folder(files) {
  const root = mkdtempSync(join(scratch, "s-"));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

export const link = (target) => [Buffer.from(target), { os: 3, attrs: 0o120777 << 16 }];

export const zipBytes = (files, options?) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(Object.entries(files).map(([path, x]) => [path, typeof x === "string" ? Buffer.from(x) : x])),
      options,
    ),
  );

export const file = (name, content) => join(folder({ [name]: content }), name);
export const zip = (files) => file("hw.zip", zipBytes(files));

/** A file's content may be a header instead, such as a link's. */
export function tarBytes(files) {
  const pack = tar.pack();
  for (const [name, x] of Object.entries(files)) {
    if (x.type) pack.entry({ name, ...x });
    else pack.entry({ name }, x);
  }
  pack.finalize();
  return buffer(pack);
}

export const tarGz = async (files) => file("hw.tar.gz", gzipSync(await tarBytes(files)));

/** The answer's file and text, or why there is none. */
export async function answerIn(path, id = ID) {
  const submission = await readSubmission(await path, [ID, "other"]);
  const found = findAnswer(submission, id, STUB);
  return found.kind === "found" ? { file: found.file, text: submission.files[found.file] } : found;
}
