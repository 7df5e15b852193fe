import { layout } from "../course/layout.ts";
import type { Submission } from "./submission.ts";

export type Found =
  { kind: "found"; file: string } | { kind: "missing"; message: string } | { kind: "unusable"; message: string };

/** The file that holds the answer to one exercise. */
export function findAnswer({ files, unreadable, refusal }: Submission, id: string): Found {
  if (refusal) return { kind: "unusable", message: refusal };
  const paths = [...Object.keys(files), ...Object.keys(unreadable)].sort();
  const named = paths.filter((path) => `/${path}`.endsWith(`/${id}.ts`));
  const [file, ...others] = named.includes(layout.answer(id)) ? [layout.answer(id)] : named;
  if (!file) return { kind: "missing", message: `The submission has no file named ${id}.ts.` };
  if (Object.hasOwn(unreadable, file)) return { kind: "unusable", message: `${file} ${unreadable[file]}` };
  const rival = others.find((other) => files[other] !== files[file]);
  if (rival) return { kind: "unusable", message: `Both ${file} and ${rival} could be the answer. Hand in only one.` };
  return { kind: "found", file };
}
