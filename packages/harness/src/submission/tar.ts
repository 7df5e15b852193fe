import { createReadStream } from "node:fs";
import { Readable, Transform, type Writable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import * as tar from "tar-stream";
import { isArchive, isClutter, isSource, tidy } from "./names.ts";
import {
  type Archive,
  asDamage,
  fullAllowance,
  LIMITS,
  type ListedEntry,
  megabytes,
  pastMemoryLimit,
  tooManyEntries,
  type UnpackingAllowance,
  Unreadable,
} from "./submission.ts";

const isStudentsWork = (path: string, size: number): boolean =>
  isArchive(path) || (isSource(path) && size <= LIMITS.fileBytes);

const GZIP_MAGIC = 0x1f;

const pastTarLimit = (): Unreadable =>
  new Unreadable(`is past the limit of ${megabytes(LIMITS.tarBytes)}, unpacked, for tar archives.`);

function notKept(): never {
  throw new Unreadable("is a hard link to a file that is not source code.");
}

async function unpackInto(
  extract: tar.Extract,
  source: string | Uint8Array,
  allowance: UnpackingAllowance,
): Promise<void> {
  // Browsers unpack a .tar.gz and keep its name, so the first byte decides.
  const [first] = typeof source === "string" ? await buffer(createReadStream(source, { end: 0 })) : source;
  if (first === undefined) throw new Unreadable("is empty (0 bytes), so it is not an archive.");
  const meter = new Transform({
    transform(chunk: Buffer, _, done): void {
      allowance.tarBytes -= chunk.length;
      done(allowance.tarBytes < 0 ? pastTarLimit() : null, chunk);
    },
  });
  await pipeline([
    typeof source === "string" ? createReadStream(source) : Readable.from([source]),
    ...(first === GZIP_MAGIC ? [createGunzip({ chunkSize: 2 ** 18 })] : []),
    meter,
    extract as unknown as Writable,
  ]);
}

/**
 * Lists a .tar or .tar.gz. It can only be read from start to end, so the files that `isNeeded` picks stay in memory,
 * and the others cannot be read. Throws `Unreadable` if it is bad or too large.
 */
export async function openTar(
  source: string | Uint8Array,
  allowance = fullAllowance(),
  isNeeded = isStudentsWork,
): Promise<Archive> {
  const entries: ListedEntry[] = [];
  const files = new Map<string, ListedEntry>();
  const extract = tar.extract();

  async function list(): Promise<void> {
    for await (const body of extract) {
      const { name, type, size = 0, linkname } = body.header;
      if (entries.length >= LIMITS.entries) throw tooManyEntries(LIMITS.entries);
      if (size > LIMITS.tarBytes) throw pastTarLimit();
      const path = tidy(name).replace(/\/$/, "");
      const isKept = type !== "directory" && !isClutter(path) && isNeeded(path, size);
      // A name can be megabytes long, and it is kept too.
      allowance.memoryBytes -= name.length + (linkname?.length ?? 0) + (isKept ? size : 0);
      if (allowance.memoryBytes < 0) throw pastMemoryLimit();
      const content = isKept ? await buffer(body) : void body.resume();
      const bytes = type === "symlink" ? Buffer.from(linkname ?? "") : content;

      const kind = type === "directory" ? "folder" : type === "symlink" ? "link" : "file";
      const own: ListedEntry = { path, kind, size, read: () => bytes ?? notKept() };
      // A hard link repeats an earlier file.
      const entry = type === "link" ? { ...own, ...files.get(tidy(linkname ?? "")), path } : own;
      entries.push(entry);
      files.set(path, entry);
    }
  }

  try {
    await Promise.all([list(), unpackInto(extract, source, allowance)]);
    return { entries, close: () => {} };
  } catch (error) {
    throw asDamage(error, "is not a tar archive, or is damaged or cut short. Make the archive again.");
  }
}
