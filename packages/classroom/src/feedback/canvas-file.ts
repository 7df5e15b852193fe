// Canvas shows a returned file under the name of the student's own, so it must be of the same kind.
import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { isTar } from "@vecgrade/harness/archive";
import { type Feedback, feedbackAsSource, feedbackPage } from "@vecgrade/reports/feedback";
import { zipSync } from "fflate";
import { pack } from "tar-stream";
import type { ReturnAddress } from "../store/facts.ts";

export const PAGE = "feedback.html";

export type ZipEntry = [name: string, content: Uint8Array];

/** Nothing if the student's file is of a kind that we cannot write, such as a PDF. */
export async function canvasEntry(
  { prefix, file = "" }: ReturnAddress,
  feedback: Feedback,
): Promise<ZipEntry | undefined> {
  // Canvas ignores a name whose last part starts with "link", as the student's own might.
  const name = `${prefix}_report${posix.extname(file).replaceAll("_", "")}`;
  if (/\.(?:[cm]?[jt]sx?|txt|md)$/i.test(file)) {
    const shown = feedback.files.find((one) => posix.basename(one.file) === file);
    return [name, Buffer.from(feedbackAsSource(feedback, shown))];
  }
  const page = Buffer.from(feedbackPage(feedback));
  if (/\.html?$/i.test(file)) return [name, page];
  if (/\.zip$/i.test(file)) return [name, zipSync({ [PAGE]: page })];
  if (!isTar(file)) return undefined;
  const archive = pack();
  archive.entry({ name: PAGE }, page);
  archive.finalize();
  const tar = await buffer(archive);
  return [name, /\.tar$/i.test(file) ? tar : gzipSync(tar)];
}
