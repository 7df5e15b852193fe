import { cpus } from "node:os";
import { accuracy } from "./suites/accuracy.ts";
import { classEqualsAlone, classSizes } from "./suites/class.ts";
import { classAgainstVitest } from "./suites/class-against-vitest.ts";
import { commands } from "./suites/commands.ts";
import { fitFile } from "./suites/fit.ts";
import { product, qr, sgd, training } from "./suites/kernels.ts";
import { limits } from "./suites/limits.ts";
import { oneStudent } from "./suites/one-student.ts";
import { queueCost } from "./suites/queue.ts";
import { reports } from "./suites/reports.ts";
import { similarity } from "./suites/similarity.ts";
import { verify } from "./suites/verify.ts";
import { watch } from "./suites/watch.ts";

/** A suite prints its own tables, and throws if an answer is wrong. */
const SUITES: Record<string, () => void | Promise<void>> = {
  training,
  product,
  sgd,
  qr,
  fit: fitFile,
  accuracy,
  one: oneStudent,
  watch,
  verify,
  class: classAgainstVitest,
  commands,
  limits,
  "class-sizes": classSizes,
  "class-alone": classEqualsAlone,
  queue: queueCost,
  reports,
  similarity,
};

const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !Object.hasOwn(SUITES, name));
if (unknown.length > 0) {
  console.error(`No suite is named ${unknown.join(" or ")}. The suites are ${Object.keys(SUITES).join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node} on ${process.platform}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : Object.keys(SUITES)) {
  console.log(`\n## ${name}`);
  await SUITES[name]();
}
