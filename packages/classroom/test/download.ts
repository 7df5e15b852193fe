import { openDownload } from "../src/download/open.ts";
import { readRoster } from "../src/roster/read.ts";

export const rosterOf = (...lines) => readRoster({ path: "roster.csv", text: lines.join("\n") });

/** A download with all its work read. The course's exercises are `a` and `b`. */
export async function contentsOf(source, roster?) {
  const { handIns, close, ...rest } = await openDownload(source, { exercises: ["a", "b"], roster });
  const read = [];
  for (const { read: readFiles, ...handIn } of handIns) read.push({ ...handIn, ...(await readFiles()) });
  close();
  return { ...rest, handIns: read, ids: read.flatMap(({ people }) => people.map(({ id }) => id)) };
}
