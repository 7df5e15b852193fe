import { closeSync, openSync, readSync } from "node:fs";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { chardet } from "jschardet";

/** This much of a file settles its encoding. */
const SAMPLE = 2 ** 16;
const CHUNK = 2 ** 18;

/** A file's text as UTF-8 with no byte order mark. It is read once, so it may be a pipe. Each chunk overwrites the last. */
export function* utf8Chunks(path: string): Generator<Uint8Array, void> {
  const file = openSync(path, "r");
  try {
    const buffer = Buffer.allocUnsafe(CHUNK);
    let chunk = filled(file, buffer.subarray(0, SAMPLE));
    const marked = getBOMEncoding(chunk);
    const encoding = marked ?? chardet.detect(chunk, { includeEncodings: ["utf-8", "cp1252"] }).encoding;
    const decoder = new TextDecoder(encoding ?? "utf-8");
    if (marked === "utf-8") chunk = chunk.subarray(3);
    for (; chunk.length > 0; chunk = filled(file, buffer)) {
      yield decoder.encoding === "utf-8" ? chunk : Buffer.from(decoder.decode(chunk, { stream: true }));
    }
    yield Buffer.from(decoder.decode());
  } finally {
    closeSync(file);
  }
}

/** A pipe gives what it has so far, and no result may depend on how much that is. */
function filled(file: number, buffer: Buffer): Buffer {
  let [length, read] = [0, 0];
  do {
    read = readSync(file, buffer, length, buffer.length - length, null);
    length += read;
  } while (read > 0 && length < buffer.length);
  return buffer.subarray(0, length);
}
