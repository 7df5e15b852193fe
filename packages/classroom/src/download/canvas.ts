import { answerLanguage, isSource, isTar, submissionOf } from "@vecgrade/harness/archive";
import { lettersOf } from "../roster/match.ts";
import type { ReturnAddress } from "../store/facts.ts";
import {
  type DownloadClues,
  type DownloadItem,
  ownerOf,
  type PlatformReading,
  sortByOwner,
  typedEntry,
} from "./download.ts";

const UPLOAD = String.raw`_(?:(?<attachment>[1-9]\d*)_(?<file>.+)|(?<typed>text|link)\.html)$`;
const ANONYMOUS = new RegExp(String.raw`^(?<late>LATE_)?(?<name>anon)_(?<id>[\dA-Za-z]+)${UPLOAD}`, "s");
const AFTER_NAME = new RegExp(String.raw`^(?<late>_LATE|_late)?_(?<id>[1-9]\d*)${UPLOAD}`, "s");

/** One way to read a file's name. */
interface CanvasUpload {
  id: string;
  name: string;
  isAnonymous?: boolean;
  late?: string;
  attachment?: string;
  file?: string;
  /** In place of an attachment and a file. */
  typed?: "text" | "link";
}

/** A name may end in a number and a file's may start with one, so `team_1_40_90_a.ts` is user 1's or user 40's. */
function splitsOf({ name: whole, isFolder }: DownloadItem): CanvasUpload[] {
  if (isFolder) return [];
  const anonymous = ANONYMOUS.exec(whole)?.groups as CanvasUpload | undefined;
  if (anonymous) return [{ ...anonymous, isAnonymous: true }];
  const splitAt = (end: number): CanvasUpload[] => {
    const rest = AFTER_NAME.exec(whole.slice(end))?.groups as CanvasUpload | undefined;
    return rest ? [{ ...rest, name: whole.slice(0, end) }] : [];
  };
  const first = [...whole.matchAll(/_/g)].flatMap(({ index }) => splitAt(index)).at(0);
  if (!first) return [];
  // Canvas takes the underscores from around a number inside a name, so only a last number can belong to it.
  return first.late ? [first] : [first, ...splitAt(`${first.name}_${first.id}`.length)];
}

const only = <T>(items: T[]): T | undefined => (items.length === 1 ? items[0] : undefined);

/** The reading of each item's name, where there is only one or the evidence agrees on one. */
function settle(
  splits: Map<DownloadItem, CanvasUpload[]>,
  { exercises, roster }: DownloadClues,
): Map<DownloadItem, CanvasUpload> {
  const enrolled = new Map(roster?.platform === "canvas" ? roster.students.map(({ id, name }) => [id, name]) : []);
  const settled = new Map<DownloadItem, CanvasUpload>();
  /** A user has one name throughout a download. */
  const nameOfUser = new Map<string, string>();

  function byOwner(uploads: CanvasUpload[]): CanvasUpload | undefined {
    const isKnown = ({ id, name }: CanvasUpload): boolean =>
      nameOfUser.get(id) === name || (enrolled.has(id) && lettersOf(enrolled.get(id) ?? "") === lettersOf(name));
    return (
      only(uploads.filter(isKnown)) ?? only(uploads.filter(({ id, name }) => (nameOfUser.get(id) ?? name) === name))
    );
  }
  const isWork = ({ file = "", typed }: CanvasUpload): boolean =>
    typed !== undefined || exercises.some((id) => answerLanguage(file, id));
  // An answer's name speaks for its owner's other files too.
  const doubtful = [...splits.values()].filter((uploads) => uploads.length > 1);
  const withAnswers = new Set(doubtful.flatMap((uploads) => only(uploads.filter(isWork)) ?? []).map(ownerOf));
  function byHints(uploads: CanvasUpload[]): CanvasUpload | undefined {
    const onRoster = only(uploads.filter(({ id }) => enrolled.has(id)));
    const named = only(uploads.filter((upload) => withAnswers.has(ownerOf(upload))));
    return onRoster && named && onRoster !== named ? undefined : (onRoster ?? named);
  }

  // The surest evidence comes first, and each round learns owners for the next.
  for (const choose of [only<CanvasUpload>, byOwner, byHints]) {
    const open = [...splits].filter(([item]) => !settled.has(item));
    for (const [item, upload] of open.map(([item, uploads]) => [item, choose(uploads)] as const)) {
      if (!upload) continue;
      settled.set(item, upload);
      nameOfUser.set(upload.id, upload.name);
    }
  }
  return settled;
}

const doubtAbout = ({ name }: DownloadItem, [first, second]: CanvasUpload[]): string =>
  `${name} was left out, since it could be from Canvas user ${first.id} or ${second.id}. ` +
  "Unless a roster settles it, unzip the download and move the file, under its own name, to a folder named with the right id.";

/** Feedback answers one attachment, and takes its name. An archive is best, since it can hold the whole page. */
function returnAddressAmong(uploads: CanvasUpload[], exercises: string[]): ReturnAddress | undefined {
  const isArchive = (file: string): boolean => /\.zip$/i.test(file) || isTar(file);
  const isAnswer = (file: string): boolean => exercises.some((id) => answerLanguage(file, id));
  const [best] = [isArchive, isAnswer, isSource, Boolean].flatMap((fits) =>
    uploads.filter(({ file = "" }) => fits(file)),
  );
  return best && { prefix: `${best.isAnonymous ? "anon" : "feedback"}_${best.id}_${best.attachment}`, file: best.file };
}

/** Canvas puts every student's files side by side, as `name[_LATE]_userId_attachmentId_file`. */
export function readCanvas(items: DownloadItem[], clues: DownloadClues): PlatformReading {
  const splits = new Map(items.map((item) => [item, splitsOf(item)]));
  const settled = settle(splits, clues);
  const { owned, rest } = sortByOwner(items, (item) => settled.get(item));
  const handIns = owned.map((uploads) => {
    const [{ id, name, item }] = uploads;
    const pathOf = ({ attachment, file = "" }: CanvasUpload): string =>
      uploads.filter((upload) => upload.file === file).length > 1 ? `${attachment}/${file}` : file;
    const entries = () =>
      uploads.flatMap((upload) => (upload.typed ? typedEntry(upload.typed) : upload.item.entries(pathOf(upload))));
    return {
      people: [{ id, name }],
      origin: item.name,
      late: uploads.some(({ late }) => late),
      returnTo: returnAddressAmong(uploads, clues.exercises),
      read: () => submissionOf(entries(), clues.exercises),
    };
  });
  const isAmbiguous = (item: DownloadItem): boolean => splits.get(item)?.length !== 0;
  return {
    handIns,
    rest: rest.filter((item) => !isAmbiguous(item)),
    ambiguous: rest.filter(isAmbiguous).map((item) => doubtAbout(item, splits.get(item) ?? [])),
  };
}
