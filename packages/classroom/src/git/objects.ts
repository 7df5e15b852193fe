// Commits and trees, as git stores them.
import type { Submission } from "@vecgrade/harness";
import {
  causeOf,
  failedEntry,
  isClutter,
  type ListedEntry,
  refused,
  submissionOf,
  Unreadable,
} from "@vecgrade/harness/archive";
import { damaged } from "./cat-file.ts";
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

type StoredFile = Pick<ListedEntry, "size" | "read">;

interface TreeEntry {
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

/** Reads one repository's commits as submissions. */
export class CommitReader {
  private readonly trees = new Map<string, TreeEntry[]>();
  /** The files of the commit that was read last, most of which the next one shares. */
  private blobs = new Map<string, Promise<StoredFile>>();

  constructor(
    private readonly repository: Repository,
    /** The ids of all the course's exercises. */
    private readonly exercises: string[],
  ) {}

  async submissionAt(commit: Commit): Promise<Submission> {
    try {
      const files = await this.filesOf(commit);
      const earlier = this.blobs;
      this.blobs = new Map();
      const entries = files.map(async ({ path, id, kind }): Promise<ListedEntry> => {
        if (kind === "submodule")
          return failedEntry(path, new Unreadable("is a submodule, which is not fetched."), "folder");
        const blob = this.blobs.get(id) ?? earlier.get(id) ?? this.blobOf(id);
        this.blobs.set(id, blob);
        return { path, kind, ...(await blob) };
      });
      return await submissionOf(await Promise.all(entries), this.exercises);
    } catch (error) {
      return refused(`The repository ${causeOf(error)}`);
    }
  }

  private async filesOf({ tree }: Commit): Promise<TreeEntry[]> {
    const files: TreeEntry[] = [];
    const folders = [{ path: "", id: tree }];
    let count = 0;
    for (const folder of folders) {
      const children = await this.childrenOf(folder.id);
      count += children.length;
      if (count > MOST_ENTRIES || folder.path.length > PATH_LENGTH) {
        throw new Unreadable("has a commit past the limit of 50,000 files, or of 1,000 characters in a path.");
      }
      for (const child of children.filter(({ path }) => !isClutter(path))) {
        const path = folder.path + child.path;
        if (child.kind === "folder") folders.push({ path: `${path}/`, id: child.id });
        else files.push({ ...child, path });
      }
    }
    return files;
  }

  /** A missing file matters only if it is read. */
  private async blobOf(id: string): Promise<StoredFile> {
    const header = await this.repository.headerOf(id);
    if (header?.type !== "blob") return { size: 0, read: () => Promise.reject(damaged()) };
    let bytes: Promise<Buffer> | undefined;
    return { size: header.size, read: () => (bytes ??= this.repository.read(header)) };
  }

  private async childrenOf(id: string): Promise<TreeEntry[]> {
    const known = this.trees.get(id);
    if (known) return known;
    const tree = await readObject(this.repository, id, "tree");
    if (!tree) throw damaged();
    const children = entriesIn(tree, id.length / 2);
    this.trees.set(id, children);
    return children;
  }
}
