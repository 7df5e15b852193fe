// Commits and trees, as git stores them.
import { ARCHIVE, isClutter, isSource, type ListedEntry, Unreadable } from "@vecgrade/harness/archive";
import { damaged, type ObjectHeader } from "./cat-file.ts";
import type { Repository } from "./repository.ts";

const OBJECT_BYTES = 10 * 2 ** 20;
/** Trees can repeat one another, so a few bytes may list any number of files. */
const MOST_ENTRIES = 50_000;
const PATH_LENGTH = 1000;

export interface Commit {
  id: string;
  tree: string;
  /** Only the first, which is where the branch was before. */
  parent?: string;
  /** The committer's date, in milliseconds. */
  time: number;
}

async function readObject(repository: Repository, id: string, type: string): Promise<Buffer | undefined> {
  const header = await repository.headerOf(id);
  if (!header) return undefined;
  if (header.type !== type) throw damaged();
  if (header.size > OBJECT_BYTES) throw new Unreadable(`has a ${type} of more than 10 MB, which is the limit.`);
  return repository.read(header);
}

/** Nothing for a commit that is not there, as at the end of a shallow clone. */
export async function readCommit(repository: Repository, id: string): Promise<Commit | undefined> {
  const body = await readObject(repository, id, "commit");
  if (!body) return undefined;
  const [headers] = body.toString("latin1").split("\n\n", 1);
  const [, tree, parent] = /^tree ([\da-f]+)\n(?:parent ([\da-f]+)\n)?/.exec(headers) ?? [];
  const seconds = /^committer [^\n]*> (\d{1,11}) [+-]\d+$/m.exec(headers)?.[1];
  if (!tree || !seconds) throw damaged();
  return { id, tree, parent, time: Number(seconds) * 1000 };
}

export interface TreeEntry {
  path: string;
  id: string;
  kind: "file" | "link" | "folder" | "submodule";
}

const KINDS: Record<string, TreeEntry["kind"]> = { 40000: "folder", 120000: "link", 160000: "submodule" };

/** Each entry is a mode, a space, a name, a zero byte, and an id in binary. */
function entriesIn(tree: Buffer, idBytes: number): TreeEntry[] {
  const entries: TreeEntry[] = [];
  for (let at = 0; at < tree.length; ) {
    const [space, end] = [tree.indexOf(" ", at), tree.indexOf(0, at)];
    if (space < 0 || end < space || end + idBytes >= tree.length) throw damaged();
    const kind = KINDS[Number(tree.toString("latin1", at, space))] ?? "file";
    at = end + 1 + idBytes;
    entries.push({ path: tree.toString("utf8", space + 1, end), id: tree.toString("hex", end + 1, at), kind });
  }
  return entries;
}

/** Lists the files of one repository's commits, which share most of their trees. */
export class TreeReader {
  private readonly trees = new Map<string, Promise<TreeEntry[]>>();

  constructor(private readonly repository: Repository) {}

  async filesOf({ tree }: Commit): Promise<TreeEntry[]> {
    const files: TreeEntry[] = [];
    let count = 0;
    for (let level = [{ path: "", id: tree }]; level.length > 0; ) {
      const folders = level;
      level = [];
      for (const folder of folders) {
        const children = await this.childrenOf(folder.id);
        count += children.length;
        if (count > MOST_ENTRIES || folder.path.length > PATH_LENGTH) {
          throw new Unreadable("has a commit past the limit of 50,000 files, or of 1,000 characters in a path.");
        }
        for (const child of children.filter(({ path }) => !isClutter(path))) {
          const path = folder.path + child.path;
          if (child.kind === "folder") level.push({ path: `${path}/`, id: child.id });
          else files.push({ ...child, path });
        }
      }
    }
    return files;
  }

  /** The files as a submission is read from them. Only those that it may read are measured. */
  entriesOf(files: TreeEntry[]): Promise<ListedEntry[]> {
    return Promise.all(
      files.map(async ({ path, id, kind }): Promise<ListedEntry> => {
        const header = kind !== "submodule" && mayBeRead(path) ? await this.blobHeader(id) : undefined;
        const error = kind === "submodule" ? new Unreadable("is a submodule, which is not fetched.") : undefined;
        const read = () => (header ? this.repository.read(header) : Buffer.of());
        return { path, kind: kind === "submodule" ? "folder" : kind, size: header?.size ?? 0, read, error };
      }),
    );
  }

  private async blobHeader(id: string): Promise<ObjectHeader> {
    const header = await this.repository.headerOf(id);
    if (header?.type !== "blob") throw damaged();
    return header;
  }

  private childrenOf(id: string): Promise<TreeEntry[]> {
    const children =
      this.trees.get(id) ??
      readObject(this.repository, id, "tree").then((tree) => {
        if (!tree) throw damaged();
        return entriesIn(tree, id.length / 2);
      });
    this.trees.set(id, children);
    return children;
  }
}

export const mayBeRead = (path: string): boolean => isSource(path) || ARCHIVE.test(path);
