// Which file answers an exercise, where its imports lead, and what may be the answer when none is found.
import { posix } from "node:path";
import type { Sources } from "@vecgrade/sandbox";
import type { Exercise } from "../course/course.ts";
import { layout } from "../course/layout.ts";
import { groupBy } from "../group-by.ts";
import {
  answerLanguage,
  folderOf,
  importName,
  isArchive,
  isSource,
  isTestOf,
  nameOf,
  namesMentioned,
  originalStem,
} from "./names.ts";
import type { Submission } from "./submission.ts";

/** A file that is still in an exercise's folder has not been moved. */
const IN_PLACE = /(?:^|\/)exercises\/[^/]+\//;
const ANOTHER_EXERCISE = /^\.\.\/([^/]+)\/\1$/;

export const withoutExtension = (path: string): string => path.replace(/\.[cm]?[jt]s$/, "");

/** Files by their original name, both alone and after `./` and their folder. */
const byName = (paths: string[]): Map<string, string[]> =>
  groupBy(paths, (path) => [originalStem(path), `./${folderOf(path)}${originalStem(path)}`]);

/**
 * Uploading flattens folders and renames copies, which breaks imports that worked at home. An import that leads
 * nowhere is taken to mean the one file of its name beside the importer, or, for another exercise's file, anywhere.
 */
export function sourcesOf({ files, unreadable }: Submission): Required<Pick<Sources, "files" | "findMoved">> {
  let named: Map<string, string[]> | undefined;
  return {
    files,
    findMoved(importer, specifier): string | undefined {
      if (IN_PLACE.test(importer)) return undefined;
      const [folder, wanted] = [folderOf(importer), withoutExtension(specifier)];
      const stem = nameOf(wanted).toLowerCase();
      named ??= byName([...Object.keys(files), ...Object.keys(unreadable)]);
      // A file that is there but could not be read must not give way to another of its name.
      const target = posix.join(folder, wanted);
      if (named.get(stem)?.some((path) => withoutExtension(path) === target)) return undefined;
      const [path, rival] = named.get(ANOTHER_EXERCISE.test(wanted) ? stem : `./${folder}${stem}`) ?? [];
      return rival === undefined && path !== importer ? path : undefined;
    },
  };
}

type StartingFiles = Pick<Exercise, "id" | "stub" | "otherStubs" | "given">;

type AnswerSearch =
  { kind: "found"; file: string } | { kind: "missing"; message: string } | { kind: "unusable"; message: string };

const withoutSpace = (source: string): string => source.replace(/\s+/g, "");

/** Whether some code is the stub as it was handed out, or nothing at all. */
const isUntouched = (code: string, stub: string): boolean => ["", withoutSpace(stub)].includes(withoutSpace(code));

/** The other files that the student writes for the answer in `file`, as far as they are more than their stubs. */
export function otherEditedFiles(submission: Submission, otherStubs: Exercise["otherStubs"], file: string): string[] {
  const { files, unreadable } = submission;
  return Object.entries(otherStubs).flatMap(([name, stub]) => {
    const beside = folderOf(file) + name;
    const path = beside in files ? beside : (sourcesOf(submission).findMoved(file, `./${name}`) ?? beside);
    return path in unreadable || !isUntouched(files[path] ?? "", stub) ? path : [];
  });
}

/** Whether the answer in `file`, or another file that the student writes for it, is more than its stub. */
export const isBegun = (submission: Submission, { stub, otherStubs }: StartingFiles, file: string): boolean =>
  !isUntouched(submission.files[file], stub) || otherEditedFiles(submission, otherStubs, file).length > 0;

/** The stub of each file that the student writes, by its path in the course. */
export const stubsOf = ({ id, stub, otherStubs }: StartingFiles): Record<string, string> =>
  Object.fromEntries(
    Object.entries({ [`${id}.ts`]: stub, ...otherStubs }).map(([path, text]) => [`${layout.folder(id)}/${path}`, text]),
  );

/** An archive, folder or link that may hold the answer, and why it could not be read. */
function obstacleTo({ unreadable }: Submission, id: string): string | undefined {
  const isAnotherExercise = (path: string): boolean => /(?:^|\/)exercises\/[^/.]+$/.test(path) && nameOf(path) !== id;
  const obstacle = Object.keys(unreadable).find((path) => !isSource(path) && !isAnotherExercise(path));
  return obstacle && `${obstacle} ${unreadable[obstacle]}`;
}

function notFound(submission: Submission, id: string): AnswerSearch {
  const obstacle = obstacleTo(submission, id);
  if (obstacle) return { kind: "unusable", message: `No ${id}.ts was found, and ${obstacle}` };
  const [only, ...more] = Object.keys(submission.files);
  const holds = only && more.length === 0 ? ` Its only source file is ${only}.` : "";
  return { kind: "missing", message: `The submission has no file named ${id}.ts.${holds}` };
}

/** The files that are equally likely to be the answer. */
function likeliest(named: string[], id: string, isStub: (path: string) => boolean): string[] {
  const place = layout.answer(id);
  const inPlace = named.includes(place)
    ? [place]
    : named.filter((path) => `/${path.toLowerCase()}`.endsWith(`/${place}`));
  const editedInPlace = inPlace.filter((path) => !isStub(path));
  if (editedInPlace.length > 0) return editedInPlace;
  // A stub in its place gives way to work saved beside it or above it, but not to a backup in another folder.
  const isNear = (path: string): boolean =>
    inPlace.length === 0 || inPlace.some((stub) => stub.startsWith(folderOf(path)));
  const edited = named.filter((path) => isNear(path) && !isStub(path));
  if (edited.length === 0) return [...inPlace, ...named].slice(0, 1);
  // JavaScript beside TypeScript is the compiler's output.
  const typed = edited.filter((path) => answerLanguage(path, id) === "ts");
  return typed.length > 0 ? typed : edited;
}

/** An exercise whose stub imports Vitest asks for tests, and they may be named as tests are. */
const isTestsAnswer = (path: string, id: string, stub: string): boolean =>
  isTestOf(path, id) && /from ["'](?:vitest|@jest\/globals)["']/.test(stub);

/** The file that holds the answer to one exercise. The untouched `stub` counts only if there is nothing else. */
export function findAnswer(submission: Submission, id: string, stub: string): AnswerSearch {
  const { files, unreadable, refusal, answers } = submission;
  if (refusal) return { kind: "unusable", message: refusal };
  const named = [...Object.keys(files), ...Object.keys(unreadable)]
    .filter((path) => path === answers?.[id] || answerLanguage(path, id) || isTestsAnswer(path, id, stub))
    .sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
  if (named.length === 0) return notFound(submission, id);

  const isStub = (path: string): boolean => path in files && isUntouched(files[path], stub);
  const [file, ...others] = named.length === 1 ? named : likeliest(named, id, isStub);
  const rival = others.find((other) => files[other]?.trim() !== files[file]?.trim());
  if (rival) return { kind: "unusable", message: `Both ${file} and ${rival} could be the answer. Hand in only one.` };
  return file in unreadable ? { kind: "unusable", message: `${file} ${unreadable[file]}` } : { kind: "found", file };
}

/** Why an import failed, if it names a file that was handed in but could not be read. */
export function unreadableImport(submission: Submission, importer: string, specifier: string): string | undefined {
  const { unreadable } = submission;
  const moved = sourcesOf(submission).findMoved(importer, specifier);
  const target = withoutExtension(moved ?? posix.join(folderOf(importer), specifier));
  const path = Object.keys(unreadable).find((path) => `${target}/`.startsWith(`${withoutExtension(path)}/`));
  return path && `"${specifier}" cannot be imported: ${path} ${unreadable[path]}`;
}

/** Source files that come with the course or with a tool. */
const NO_ANSWER = /(?:^|\/)(?:demo|scratch|[^/]+\.config)\.\w+$/i;
const EXERCISE_FOLDER = /(?:^|\/)exercises\/([^/]+)\//;
const BOOKMARK = /\.(?:url|webloc|lnk)$/i;

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** The submission less the files that are given or are answers of tests, and the other stubs that are as they were handed out. */
function withoutHandedOut(submission: Submission, exercises: StartingFiles[]): Submission {
  const given = new Set(exercises.flatMap(({ given }) => Object.keys(given).map(nameOf)));
  const stubs = exercises.flatMap(({ otherStubs }) => Object.values(otherStubs));
  const isClaimed = (path: string): boolean =>
    given.has(nameOf(path)) ||
    (path in submission.files && exercises.some(({ id, stub }) => isTestsAnswer(path, id, stub)));
  const files = Object.entries(submission.files).filter(
    ([path, text]) => !isClaimed(path) && !stubs.some((stub) => isUntouched(text, stub)),
  );
  const otherFiles = submission.otherFiles?.filter((path) => !isClaimed(path));
  return { ...submission, files: Object.fromEntries(files), otherFiles };
}

/** For an exercise with no answer, a file that may be it although its name does not say so for certain. */
function possibleAnswersIn(submission: Submission, courseIds: string[]): (id: string) => string | undefined {
  const { files, unreadable, otherFiles = [] } = submission;
  const sources = [...Object.keys(files), ...Object.keys(unreadable), ...otherFiles].filter(isSource);
  const unclaimed = [...sources, ...otherFiles.filter((path) => !isSource(path))].filter(
    (path) => !NO_ANSWER.test(path) && files[path]?.trim() !== "" && !courseIds.some((id) => answerLanguage(path, id)),
  );
  if (unclaimed.length === 0) return () => undefined;
  const imported = new Set(Object.values(files).flatMap(namesMentioned));

  return (id) =>
    unclaimed.find((path) => lettersOf(nameOf(path)).includes(lettersOf(id))) ??
    unclaimed.find((path) => {
      const folder = EXERCISE_FOLDER.exec(path)?.[1] ?? id;
      if (folder !== id && courseIds.includes(folder)) return false;
      // A picture or a report beside code is no answer, but where there is no code it is all that was handed in.
      if (isSource(path)) return !imported.has(importName(path));
      return sources.length === 0 || BOOKMARK.test(path) || isArchive(path);
    });
}

/**
 * The exercises for which something was handed in that cannot be graded as it is, each with the reason.
 * A 0 would be unjust there, so a person must decide. An exercise that was simply not done is not among them.
 */
export function unreadWork(
  submission: Submission,
  exercises: StartingFiles[],
  courseIds: string[],
): Map<string, string> {
  let possibleAnswerTo: ReturnType<typeof possibleAnswersIn> | undefined;

  function reasonFor(exercise: StartingFiles): string | undefined {
    const { id, stub } = exercise;
    if (submission.isDraft) return "The work is a draft, which was never submitted.";
    const found = findAnswer(submission, id, stub);
    if (found.kind === "unusable") return found.message;
    if (found.kind === "found" && isBegun(submission, exercise, found.file)) return undefined;

    const lack = found.kind === "found" ? `${found.file} is not started` : `No ${id}.ts was found`;
    const obstacle = obstacleTo(submission, id);
    if (obstacle) return `${lack}, and ${obstacle}`;
    const { files, unreadable, otherFiles = [] } = submission;
    const misplaced = [...Object.keys(files), ...Object.keys(unreadable), ...otherFiles].find(
      (path) => answerLanguage(path, id) && !(path in files && isUntouched(files[path], stub)),
    );
    if (misplaced) return `${lack}, and ${misplaced} is not where an answer is looked for.`;
    possibleAnswerTo ??= possibleAnswersIn(withoutHandedOut(submission, exercises), courseIds);
    const possible = possibleAnswerTo(id);
    return possible && `${lack}, and ${possible} fits no exercise.`;
  }

  const reasons = exercises.map((exercise): [string, string] => [exercise.id, reasonFor(exercise) ?? ""]);
  return new Map(reasons.filter(([, reason]) => reason));
}
