import { posix } from "node:path";
import { layout } from "../course/layout.ts";
import { sourcesOf, withoutExtension } from "./moved-imports.ts";
import { answerLanguage, folderOf, isSource, nameOf } from "./names.ts";
import type { Submission } from "./submission.ts";

type Found =
  { kind: "found"; file: string } | { kind: "missing"; message: string } | { kind: "unusable"; message: string };

export const withoutSpace = (source: string): string => source.replace(/\s+/g, "");

/** Whether some code is the stub as it was handed out, or nothing at all. */
export const isUntouched = (code: string, stub: string): boolean =>
  ["", withoutSpace(stub)].includes(withoutSpace(code));

/** An archive, folder or link that may hold the answer, and why it could not be read. */
export function obstacleTo({ unreadable }: Submission, id: string): string | undefined {
  const isAnotherExercise = (path: string): boolean => /(?:^|\/)exercises\/[^/.]+$/.test(path) && nameOf(path) !== id;
  const obstacle = Object.keys(unreadable).find((path) => !isSource(path) && !isAnotherExercise(path));
  return obstacle && `${obstacle} ${unreadable[obstacle]}`;
}

function notFound(submission: Submission, id: string): Found {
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

/** The file that holds the answer to one exercise. The untouched `stub` counts only if there is nothing else. */
export function findAnswer(submission: Submission, id: string, stub: string): Found {
  const { files, unreadable, refusal, answers } = submission;
  if (refusal) return { kind: "unusable", message: refusal };
  const named = [...Object.keys(files), ...Object.keys(unreadable)]
    .filter((path) => path === answers?.[id] || answerLanguage(path, id))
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
