import { submissionOf } from "@vecgrade/harness/archive";
import type { Item } from "./item.ts";
import { type Reading, sortByOwner } from "./reading.ts";

const UPLOAD = String.raw`_(?:(?<attachment>[1-9]\d*)_(?<file>.+)|(?:text|link)\.html)$`;
const ANONYMOUS = new RegExp(String.raw`^(?<late>LATE_)?(?<name>anon)_(?<id>[\dA-Za-z]+)${UPLOAD}`, "s");
const NAMED = new RegExp(String.raw`^(?<name>.*?)(?<late>_LATE|_late)?_(?<id>[1-9]\d*)${UPLOAD}`, "s");

interface Upload {
  id: string;
  name: string;
  late?: string;
  /** Text and links have neither. */
  attachment?: string;
  file?: string;
}

function parse({ name, isFolder }: Item): Upload | undefined {
  return isFolder ? undefined : ((ANONYMOUS.exec(name) ?? NAMED.exec(name))?.groups as Upload | undefined);
}

/** Canvas puts every student's files side by side, as `name[_LATE]_userId_attachmentId_file`. */
export function readCanvas(items: Item[]): Reading {
  const { owned, rest } = sortByOwner(items, parse);
  const handIns = owned.map((uploads) => {
    const [{ id, name, item }] = uploads;
    const pathOf = ({ attachment, file = "" }: Upload): string =>
      uploads.filter((upload) => upload.file === file).length > 1 ? `${attachment}/${file}` : file;
    return {
      people: [{ id, name }],
      origin: item.name,
      late: uploads.some(({ late }) => late),
      read: () => submissionOf(uploads.flatMap((upload) => (upload.file ? upload.item.entries(pathOf(upload)) : []))),
    };
  });
  return { handIns, rest };
}
