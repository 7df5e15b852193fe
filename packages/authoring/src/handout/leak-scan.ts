import { gunzipSync } from "node:zlib";
import { CourseError, filesIn, layout, messageOf, solutionFiles, stubsOf } from "@vecgrade/harness";
import { unzipSync } from "fflate";
import { Node, SyntaxKind } from "ts-morph";
import { drawnSeedOf } from "../export/seed.ts";
import type { Files } from "../files.ts";
import { fileOf, importsOf, parse, withoutTypes } from "../syntax.ts";
import { A_MISTAKE, entriesOf, type OutlinedCourse } from "./outline.ts";

/** Shorter text turns up by chance. */
const SHORTEST_CODE = 40;
const SHORTEST_SEED = 10;

interface Secret {
  what: string;
  letters: string;
  /** One function of an answer, or one test. A lesson, a hint or the library may rightly show it. */
  teachable?: boolean;
}

/** The letters and digits of a text, which are the same however it is laid out, quoted or punctuated. */
const lettersOf = (text: string): string => text.replace(/[^\p{L}\p{N}]+/gu, "");

/** The bodies of the outermost functions. */
function functionsIn(node: Node): Node[] {
  const body = (Node.isBodied(node) || Node.isBodyable(node)) && node.getBody();
  return body ? [body] : node.forEachChildAsArray().flatMap(functionsIn);
}

/** The body of each test in a file. */
const testsIn = (source: Node): Node[] =>
  source
    .getDescendantsOfKind(SyntaxKind.CallExpression)
    .filter((call) => /^[xf]?(?:it|test)\b/.test(call.getExpression().getText()))
    .flatMap((call) => call.getArguments().flatMap(functionsIn));

/** The solutions, and the files outside grader/ that they and the checks import, which are the reference. */
function answerFiles({ course, graph }: OutlinedCourse): string[] {
  const files = new Set(
    course.ids.flatMap((id) => [...solutionFiles(course.root, id).map(([file]) => file), layout.checks(id)]),
  );
  for (const file of files) {
    for (const specifier of importsOf(graph.source(file).getFullText())) {
      const origin = graph.origins.ofImport(specifier, file);
      const isStaffs = origin.kind === "grader" || origin.kind === "staff-only";
      if (isStaffs && !origin.file.endsWith(".json")) files.add(origin.file);
    }
  }
  return [...files].filter((file) => !file.startsWith("grader/"));
}

/** Text that must be nowhere in a handout. Code is listed both as it is written and as it is compiled. */
function secretsOf(outlined: OutlinedCourse): Secret[] {
  const { course, graph, exercises, outlines, staffParts } = outlined;
  const secrets: Secret[] = [];
  function add(what: string, code: Node[], teachable = false): void {
    secrets.push(...code.map((node) => ({ what, letters: lettersOf(node.getText()), teachable })));
  }

  for (const file of answerFiles(outlined)) {
    const forms = [graph.source(file), parse(file, graph.text(file))];
    const withFunctions = forms.filter((form) => functionsIn(form).length > 0);
    add(`a copy of ${file}`, withFunctions);
    add(`a function from ${file}`, forms.flatMap(functionsIn), true);
  }
  for (const [id, { hidden, mistakes, hasTypeChecks }] of outlines) {
    const solution = parse(layout.solution(id), hasTypeChecks ? graph.text(layout.solution(id)) : "");

    add(`a type from ${layout.solution(id)}`, [...solution.getTypeAliases(), ...solution.getInterfaces()], true);
    const file = layout.checks(id);
    add(`a hidden check from ${file}`, hidden);
    add(`a mistake from ${file}`, entriesOf(mistakes));
    add(`a copy of ${file}`, [parse(file, graph.text(file))]);
  }
  for (const file of course.ids.map((id) => layout.tests(id, "hidden"))) {
    const forms = [graph.source(file), parse(file, graph.text(file))];
    add(`a copy of ${file}`, forms);
    add(`a hidden test from ${file}`, forms.flatMap(testsIn), true);
  }
  const hiddenFolder = layout.hidden("exercises/");
  for (const file of filesIn(course.root, hiddenFolder).map((path) => hiddenFolder + path)) {
    secrets.push({ what: `a copy of ${file}`, letters: lettersOf(graph.text(file)) });
  }
  // A table of mistakes may stand in a file of its own.
  for (const [part, what] of staffParts) {
    if (what.startsWith(A_MISTAKE)) add(`a mistake from ${fileOf(part)}`, entriesOf(part));
  }

  // A hidden test file may repeat the public tests.
  const open = exercises.flatMap((exercise) => [
    ...Object.values(stubsOf(exercise)),
    graph.text(layout.tests(exercise.id, "public")),
  ]);
  const given = open.flatMap((text) => [text, withoutTypes(text)].map(lettersOf)).join(" ");
  const code = secrets.filter(({ letters }) => letters.length >= SHORTEST_CODE && !given.includes(letters));
  // The engine itself holds the published seed, to recognise it.
  const seeds = [course.hasPublishedSeed ? "" : course.seed, drawnSeedOf(course) ?? ""].map(lettersOf);
  const sought = seeds.filter((seed) => seed.length >= SHORTEST_SEED);
  return [...sought.map((letters) => ({ what: "the course's seed", letters })), ...code];
}

const DEEPEST = 8;
const DATA_URL = /;base64,([\w+/]{40,}=*)/g;
/** Source maps and notebooks hold code as JSON strings. */
const ESCAPE = /\\(?:[nrt]|u([\da-f]{4}))/gi;

function packedIn(bytes: Buffer): Uint8Array[] {
  const magic = bytes.toString("hex", 0, 4);
  if (magic === "504b0304") return Object.values(unzipSync(bytes));
  if (magic.startsWith("1f8b")) return [gunzipSync(bytes)];
  return [...bytes.toString("latin1").matchAll(DATA_URL)].map(([, data]) => Buffer.from(data, "base64"));
}

/** Each way to read a file: as it stands, without its escapes, and what is packed inside it. */
function readingsOf(bytes: Buffer, depth = 0): string[] {
  if (depth > DEEPEST) throw new Error(`it is packed more than ${DEEPEST} levels deep`);
  const text = bytes.toString();
  const unescaped = text.replace(ESCAPE, (_, code) => (code ? String.fromCharCode(Number.parseInt(code, 16)) : " "));
  return [
    ...new Set([text, unescaped]),
    ...packedIn(bytes).flatMap((inner) => readingsOf(Buffer.from(inner), depth + 1)),
  ];
}

function lettersOfFile(file: string, content: string | Buffer): string {
  try {
    return readingsOf(Buffer.from(content)).map(lettersOf).join(" ");
  } catch (error) {
    throw new CourseError(
      `${file} cannot be searched for staff-only text (${messageOf(error)}), so nothing was written.`,
    );
  }
}

/** Refuses files that hold a secret. `taught` is the text of the lessons, the hints and the library. */
export function refuseLeaks(files: Files, outlined: OutlinedCourse, taught: string[]): void {
  const shown = taught.map(lettersOf).join(" ");
  const sought = secretsOf(outlined).filter(({ letters, teachable }) => !teachable || !shown.includes(letters));
  for (const [file, content] of Object.entries(files)) {
    const text = lettersOfFile(file, content);
    const leak = sought.find(({ letters }) => text.includes(letters));
    if (leak) throw new CourseError(`${file} would be handed out, but it holds ${leak.what}. Nothing was written.`);
  }
}
