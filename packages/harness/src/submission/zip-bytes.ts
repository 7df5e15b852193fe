import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import yauzl from "yauzl";

/** A zip's bytes, read synchronously: listing takes two small reads an entry, too many for the thread pool. */
export class ZipBytes extends yauzl.RandomAccessReader {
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

  override read(
    into: Buffer,
    offset: number,
    length: number,
    start: number,
    done: (error: Error | null) => void,
  ): void {
    try {
      const bytes = this.slice(start, length);
      into.set(bytes, offset);
      process.nextTick(done, null, bytes.length);
    } catch (error) {
      process.nextTick(done, error);
    }
  }

  release(): void {
    if (typeof this.source === "number") closeSync(this.source);
    this.source = new Uint8Array();
  }
}
