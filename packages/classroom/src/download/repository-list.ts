// A class as a list of repositories: one address on each line, or a sheet with the columns student and url.
import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { CourseError } from "@vecgrade/harness";
import pLimit from "p-limit";
import { fetchRepository, withoutPasswords } from "../git/clones.ts";
import { latestIn } from "../git/history.ts";
import { type RepositoryPlace, repositoryAt } from "../git/repository.ts";
import { groupBy } from "../lists.ts";
import type { Person } from "../person.ts";
import { cellOf, columnOf, findTable, readSheet, type Sheet } from "../sheet.ts";
import { type DownloadClues, type PlatformReading, studentInName } from "./download.ts";

export const isRepositoryList = (path: string): boolean => /\.(?:txt|list|urls|csv|tsv|xlsx)$/i.test(path);

const URL_HEADINGS = ["url", "repository", "repo", "repository url", "repo url", "student repository url"];
/** The first of these that a sheet has is used. */
const STUDENT_HEADINGS = ["student", "student id", "login", "username", "github username", "email", "id"];
const REMOTE = /^(?:(?:https?|ssh|git):\/\/[^\s/-][^\s/]*\/\S+|\w[\w.-]*@\w[\w.-]*:[^\s:]+)$/i;
const FETCHES_AT_ONCE = 8;

interface ListedRepository {
  address: string;
  student?: string;
  name?: string;
  refuse(cause: string): CourseError;
}

function rowsIn(sheet: Sheet): ListedRepository[] {
  const table = findTable(sheet, (cells) => columnOf(cells, ...URL_HEADINGS) >= 0);
  if (table) {
    const studentHeading = STUDENT_HEADINGS.filter((name) => columnOf(table.header, name) >= 0).slice(0, 1);
    const columns = [URL_HEADINGS, studentHeading, ["name"]].map((names) => columnOf(table.header, ...names));
    return table.rows.map((row) => {
      const [address, student, name] = columns.map((column) => cellOf(row, column));
      const refuse = (cause: string): CourseError => table.complaint(row, cause);
      if (columns[1] >= 0 && !student) throw refuse("the student is empty.");
      return { address, student: student || undefined, name: name || undefined, refuse };
    });
  }
  return sheet.text.split(/\r\n?|\n/).flatMap((line, i) => {
    // A spreadsheet may add quotes and empty cells.
    const address = line.replace(/(?:^|\s)#.*/, "").replace(/^[\s",;]+|[\s",;]+$/g, "");
    const refuse = (cause: string): CourseError => new CourseError(`${basename(sheet.path)}, line ${i + 1}: ${cause}`);
    return address ? { address, refuse } : [];
  });
}

/** One on this machine is read where it is, since cloning it would make git read its settings. */
function localRepository({ address, refuse }: ListedRepository, list: string): RepositoryPlace | undefined {
  if (REMOTE.test(address)) return undefined;
  const path = /^file:\/\/\//i.test(address) ? fileURLToPath(address) : resolve(dirname(list), address);
  const place = address ? repositoryAt(path) : undefined;
  if (place) return place;
  throw refuse(
    `"${withoutPasswords(address)}" is neither an https, http, ssh or git URL nor the path of a repository. ` +
      "Give one on each line, or a header row with the columns student and url.",
  );
}

const bareAddress = (address: string): string => withoutPasswords(address).replace(/[\\/]?(?:\.git)?[\\/]*$/, "");

/** A student is known by their repository's name, or by its owner if several share a name, as forks do. */
function namer(addresses: string[], assignment: string | undefined): (address: string) => string {
  const stepsOf = (address: string): string[] =>
    bareAddress(address)
      .split(/[\\/:]/)
      .reverse();
  const isNamedApart = new Set(addresses.map((address) => stepsOf(address)[0])).size === addresses.length;
  return (address) => {
    const [name, owner = name] = stepsOf(address);
    return isNamedApart ? studentInName(name, assignment) : owner;
  };
}

/** Students who share an address are a group. The repositories are fetched only when they are read. */
export async function readRepositoryList(
  path: string,
  { exercises, assignment, clones }: DownloadClues,
): Promise<Pick<PlatformReading, "handIns"> & { close(): Promise<void> }> {
  const groups = [...groupBy(rowsIn(await readSheet(path)), ({ address }) => [bareAddress(address)]).values()];
  const locals = groups.map(([first]) => localRepository(first, path));
  const nameOf = namer(
    groups.map(([{ address }]) => address),
    assignment,
  );
  const folder = clones ?? mkdtempSync(join(tmpdir(), "vecgrade-clones-"));
  const inTurn = pLimit(FETCHES_AT_ONCE);

  const handIns = groups.map((rows, i) => {
    const [{ address }] = rows;
    const listed = rows.map(({ student = nameOf(address), name = student }): [string, Person] => [
      student,
      { id: student, name },
    ]);
    const repository = async (): Promise<RepositoryPlace> =>
      locals[i] ?? inTurn(() => fetchRepository(address, folder));
    const read = async () => latestIn(await repository(), exercises);
    return { people: [...new Map(listed).values()], origin: basename(bareAddress(address)), repository, read };
  });
  return {
    handIns,
    close: async () => (clones === undefined ? rm(folder, { recursive: true, force: true }) : undefined),
  };
}
