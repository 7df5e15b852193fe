import type { Threads } from "../threads/threads.ts";
import { type Piece, roomFor } from "./scan.ts";

/** The first pieces are short, because the scan is quick only once the columns have shown their decimal marks. */
const SHORTEST = 2 ** 12;
const LONGEST = 2 ** 18;

/** Cuts text into pieces of whole lines that threads can share. A line that is longer than a piece is cut too. */
export function* piecesOf(
  chunks: Iterable<Uint8Array>,
  newline: number,
  cells: number,
  threads: Threads,
): Generator<Piece> {
  const nextBytes = threads.buffers(LONGEST);
  const nextRoom = threads.buffers(roomFor(LONGEST, cells));
  let bytes = new Uint8Array(nextBytes(), 0, SHORTEST);
  let length = 0;
  for (let chunk of chunks) {
    while (length + chunk.length >= bytes.length) {
      bytes.set(chunk.subarray(0, bytes.length - length), length);
      chunk = chunk.subarray(bytes.length - length);
      const end = bytes.lastIndexOf(newline) + 1 || bytes.length;
      const rest = bytes.slice(end);
      yield { bytes: bytes.subarray(0, end), room: nextRoom() };
      bytes = new Uint8Array(nextBytes(), 0, Math.min(LONGEST, 2 * bytes.length));
      bytes.set(rest);
      length = rest.length;
    }
    bytes.set(chunk, length);
    length += chunk.length;
  }
  yield { bytes: bytes.subarray(0, length), room: nextRoom() };
}
