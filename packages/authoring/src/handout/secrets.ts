import { layout } from "@vecgrade/harness";
import { Node, type SourceFile } from "ts-morph";
import { drawnSeedOf } from "../export/seed.ts";
import { parse } from "../parse.ts";
import { ModuleGraph } from "./extract/module-graph.ts";
import { entriesOf } from "./extract/outline.ts";
import { fileOf, strip } from "./extract/sources.ts";
import { staffParts } from "./extract/staff-parts.ts";
import { importsOf } from "./origins.ts";
import type { Survey } from "./survey.ts";

/** Shorter text turns up by chance. */
const SHORTEST_CODE = 40;
const SHORTEST_SEED = 10;

export interface Secret {
  what: string;
  essence: string;
  /** One function of an answer. A lesson, a hint or the library may rightly show it. */
  teachable?: boolean;
}

/** What is left of a text however it is laid out, quoted or punctuated. */
export const essenceOf = (text: string): string => text.replace(/[^\p{L}\p{N}]+/gu, "");

function functionsIn(source: SourceFile): Node[] {
  const bodies: Node[] = [];
  source.forEachDescendant((node, walk) => {
    const body = (Node.isBodied(node) || Node.isBodyable(node)) && node.getBody();
    if (!body) return;
    bodies.push(body);
    walk.skip();
  });
  return bodies;
}

/** The solutions, and the files outside grader/ that they and the checks import, which are the reference. */
function answerFiles({ course, origins, sources }: Survey): string[] {
  const files = new Set(course.ids.flatMap((id) => [layout.solution(id), layout.checks(id)]));
  for (const file of files) {
    for (const specifier of importsOf(sources.get(file).getFullText())) {
      const origin = origins.ofImport(specifier, file);
      const isStaffs = origin.kind === "grader" || origin.kind === "staff-only";
      if (isStaffs && !origin.file.endsWith(".json")) files.add(origin.file);
    }
  }
  return [...files].filter((file) => !file.startsWith("grader/"));
}

/** Text that must be nowhere in a handout. Code is listed both as it is written and as it is compiled. */
export function secretsOf(survey: Survey): Secret[] {
  const { course, origins, sources, outlines } = survey;
  const secrets: Secret[] = [];
  function add(what: string, code: Node[], teachable = false): void {
    secrets.push(...code.map((node) => ({ what, essence: essenceOf(node.getText()), teachable })));
  }

  for (const file of answerFiles(survey)) {
    const forms = [sources.get(file), parse(file, sources.text(file))];
    const withFunctions = forms.filter((form) => functionsIn(form).length > 0);
    add(`a copy of ${file}`, withFunctions);
    add(`a function from ${file}`, forms.flatMap(functionsIn), true);
  }
  for (const [id, { hidden, mistakes }] of outlines) {
    const file = layout.checks(id);
    add(`a hidden check from ${file}`, hidden);
    add(`a mistake from ${file}`, entriesOf(mistakes));
    add(`a copy of ${file}`, [parse(file, sources.text(file))]);
  }
  // A table of mistakes may stand in a file of its own.
  for (const [part, what] of staffParts(outlines, new ModuleGraph(origins, sources))) {
    if (what.startsWith("a mistake")) add(`a mistake from ${fileOf(part.getSourceFile())}`, entriesOf(part));
  }

  const stubs = course.ids.map((id) => sources.text(layout.stub(id)));
  const given = stubs.flatMap((stub) => [stub, strip(stub)].map(essenceOf)).join(" ");
  const code = secrets.filter(({ essence }) => essence.length >= SHORTEST_CODE && !given.includes(essence));
  // The engine itself holds the published seed, to recognise it.
  const seeds = [course.hasPublishedSeed ? "" : course.seed, drawnSeedOf(course) ?? ""].map(essenceOf);
  const sought = seeds.filter((seed) => seed.length >= SHORTEST_SEED);
  return [...sought.map((essence) => ({ what: "the course's seed", essence })), ...code];
}
