import { join } from "node:path";
import { inScratchFolder, outputOf, ROOT } from "../processes.ts";
import { DISGUISES } from "../similarity/disguises.ts";
import { independentAnswers } from "../similarity/independent.ts";
import { independentSamples, type Planted, plant, tally, writeClass } from "../similarity/planted.ts";
import { printTable, rounded } from "../table.ts";

const GRADE = join(ROOT, "packages/cli/bin/grade.js");
const HEADING = [
  "disguise",
  "copies",
  "found",
  "innocent pairs",
  "copies in exercises too short to compare",
  "seconds",
];
const CLASS_SIZE = 1000;

function measure(name: string, planted: Planted): string[] {
  return inScratchFolder((folder) => {
    const source = join(folder, "class");
    writeClass(source, planted);
    const start = performance.now();
    const json = outputOf(process.execPath, [GRADE, "similarity", source, "--course", ROOT, "--out", folder, "--json"]);
    const seconds = (performance.now() - start) / 1000;
    const { planted: copies, found, innocent, tooShort } = tally(planted, JSON.parse(json));
    return [name, ...[copies, found, innocent, tooShort, seconds].map(rounded)];
  });
}

/** The whole `grade similarity` command on classes with planted copies. */
export function similarity(): void {
  const samples = independentSamples(ROOT);
  const ids = Object.keys(samples);
  const table = (title: string, make: (disguise: (source: string) => string) => Planted): void =>
    printTable(title, [HEADING, ...Object.entries(DISGUISES).map(([name, disguise]) => measure(name, make(disguise)))]);

  table("A student for each sample answer, and a copy of the longer half of each exercise's samples.", (disguise) =>
    plant(samples, (answers) => answers.length >> 1, disguise),
  );

  const real = samples["fold-bias"];
  const generated = independentAnswers(CLASS_SIZE, 2027);
  function largeClass(answers: string[], copies: number, disguise: (source: string) => string): Planted {
    const planted = plant({ "fold-bias": answers.slice(0, CLASS_SIZE - copies) }, () => copies, disguise);
    // The other exercises are there to be read and parsed. Their few samples go round, so the whole class shares them.
    for (const [i, files] of Object.values(planted.students).entries()) {
      for (const id of ids) files[`${id}.ts`] ??= samples[id][i % samples[id].length];
    }
    return planted;
  }
  const size = `${rounded(CLASS_SIZE)} students and ${ids.length} exercises`;
  table(`${size}: copies of the longer fold-bias samples, among generated answers.`, (disguise) =>
    largeClass([...real, ...generated], real.length >> 1, disguise),
  );
  table(`${size}: copies of generated answers, which hold nothing but common idioms.`, (disguise) =>
    largeClass(generated, 20, disguise),
  );
}
