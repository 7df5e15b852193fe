import { isUtf8 } from "node:buffer";
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { callbackify } from "node:util";
import { constants, crc32, inflateRawSync } from "node:zlib";
import yauzl from "yauzl";
import { type Archive, asDamage, LIMITS, type ListedEntry, tooManyEntries, Unreadable } from "./submission.ts";

/** A zip's bytes, read synchronously: listing takes two small reads an entry, too many for the thread pool. */
class ZipBytes extends yauzl.RandomAccessReader {
  readonly size: number;
  private source: number | Uint8Array;

  constructor(source: string | Uint8Array) {
    super();
    this.source = typeof source === "string" ? openSync(source, "r") : source;
    this.size = typeof this.source === "number" ? fstatSync(this.source).size : this.source.length;
  }

  slice(start: number, length: number): Uint8Array {
    if (start + length > this.size) throw new RangeError("The zip ends too soon.");
    if (typeof this.source !== "number") return this.source.subarray(start, start + length);
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, readSync(this.source, bytes, 0, length, start));
  }

  override read = callbackify(async (into: Buffer, offset: number, length: number, start: number) => {
    const bytes = this.slice(start, length);
    into.set(bytes, offset);
    return bytes.length;
  });

  release(): void {
    if (typeof this.source === "number") closeSync(this.source);
    this.source = new Uint8Array();
  }
}

const UTF8_NAME = 0x800;
const [FILE_TYPE, SYMBOLIC_LINK] = [0o170000, 0o120000];

async function unpack(zip: yauzl.ZipFile, bytes: ZipBytes, entry: yauzl.Entry): Promise<Uint8Array> {
  if (entry.isEncrypted()) throw new Unreadable("is encrypted. Make the zip again without a password.");
  if (!entry.canDecodeFileData()) {
    throw new Unreadable("is compressed by an unusual method. Make the zip again with the standard one, Deflate.");
  }
  const { compressedSize, uncompressedSize: size } = entry;
  try {
    if (compressedSize > 2 * size + 1024) throw new RangeError("The sizes disagree.");
    const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
    const packed = bytes.slice(fileDataStart, compressedSize);
    // The stated size is a hard stop, so a zip that lies about it cannot fill the memory.
    const room = { maxOutputLength: size + 1, chunkSize: Math.max(size + 1, constants.Z_MIN_CHUNK) };
    const data = entry.compressionMethod === 0 ? packed : inflateRawSync(packed, room);
    if (data.length !== size || crc32(data) !== entry.crc32) throw new RangeError("The checksum differs.");
    return data;
  } catch (error) {
    throw asDamage(error, "is damaged inside the zip. Make the zip again.");
  }
}

function entryOf(zip: yauzl.ZipFile, bytes: ZipBytes, entry: yauzl.Entry): ListedEntry {
  // macOS writes UTF-8 names without saying so.
  const flags = isUtf8(entry.fileNameRaw) ? UTF8_NAME : 0;
  const name = yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false);
  const isLink = ((entry.externalFileAttributes >>> 16) & FILE_TYPE) === SYMBOLIC_LINK;
  return {
    path: name.replace(/^(?:\.?\/)+|\/$/g, "").normalize(),
    kind: name.endsWith("/") ? "folder" : isLink ? "link" : "file",
    size: entry.uncompressedSize,
    read: () => unpack(zip, bytes, entry),
  };
}

/** Lists a zip, on disk or in memory, without unpacking anything. Throws `Unreadable` if it is bad or too long. */
export async function openZip(source: string | Uint8Array, maxEntries = LIMITS.entries): Promise<Archive> {
  const bytes = new ZipBytes(source);
  try {
    if (bytes.size === 0) throw new Unreadable("is empty (0 bytes), so it is not a zip.");
    const options = { autoClose: false, decodeStrings: false };
    const zip = await yauzl.fromRandomAccessReaderPromise(bytes, bytes.size, options);
    if (zip.entryCount > maxEntries) throw tooManyEntries(maxEntries);
    const entries: ListedEntry[] = [];
    for await (const entry of zip.eachEntry()) entries.push(entryOf(zip, bytes, entry));
    return { entries, close: () => bytes.release() };
  } catch (error) {
    bytes.release();
    throw asDamage(error, "is not a zip, or is damaged or cut short. Make the zip again.");
  }
}
