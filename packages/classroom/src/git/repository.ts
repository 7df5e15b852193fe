// Reads the objects of a student's repository. Git never opens that repository: it opens a scratch one of ours, which
// has a copy of the branches and reads the object files in place. So no hook, setting, filter or submodule is seen.
import { execFile } from "node:child_process";
import { hash } from "node:crypto";
import { lstatSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, type Stats, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { Unreadable } from "@vecgrade/harness/archive";
import { CatFile, damaged, type GitProcessOptions, type ObjectHeader } from "./cat-file.ts";

/** Where a repository is. A clone has working files too. */
export interface RepositoryPlace {
  gitDir: string;
  workTree?: string;
}

const statOf = (...path: string[]): Stats | undefined => lstatSync(join(...path), { throwIfNoEntry: false });

export const isBareLayout = (names: string[]): boolean => ["HEAD", "objects"].every((name) => names.includes(name));

export function repositoryAt(folder: string): RepositoryPlace | undefined {
  let names: string[];
  try {
    names = readdirSync(folder);
  } catch {
    // Reading it as a plain folder will say why it cannot be listed.
    return undefined;
  }
  if (names.includes(".git")) return { gitDir: resolve(folder, ".git"), workTree: folder };
  return isBareLayout(names) ? { gitDir: resolve(folder) } : undefined;
}

const REFS = ["HEAD", "packed-refs", "refs", "reftable"];
const CONFIG_BYTES = 2 ** 20;
const TIME_LIMIT_MS = 120_000;

function isPlain(path: string, stat: Pick<Stats, "isFile" | "isDirectory"> | undefined = statOf(path)): boolean {
  if (!stat?.isDirectory()) return stat?.isFile() ?? true;
  return readdirSync(path, { withFileTypes: true }).every((child) => isPlain(join(path, child.name), child));
}

/** Otherwise a repository could hand in the objects of another on this machine. */
function refuseOutsideObjects(gitDir: string): void {
  if (!statOf(gitDir)?.isDirectory()) throw new Unreadable("is kept outside its folder, which is not followed.");
  if (!["objects", "config", ...REFS].every((name) => isPlain(join(gitDir, name)))) {
    throw new Unreadable("holds a link or a special file where git keeps its data.");
  }
  if (!statOf(gitDir, "objects")?.isDirectory()) throw damaged();
  if (statOf(gitDir, "objects", "info")?.isDirectory() && statOf(gitDir, "objects/info/alternates")?.size) {
    throw new Unreadable("borrows objects from another, which is not followed. Clone it with --no-local.");
  }
}

/** Unlike `cp`, this leaves the modes behind. A copy of a read-only folder could not be removed. */
function copyContents(from: string, to: string): void {
  if (statOf(from)?.isDirectory()) {
    mkdirSync(to);
    for (const name of readdirSync(from)) copyContents(join(from, name), join(to, name));
  } else {
    writeFileSync(to, readFileSync(from));
  }
}

/** The two formats that git must be told of. Nothing else is taken from the student's settings. */
function configFor(gitDir: string): string {
  const stat = statOf(gitDir, "config");
  const theirs = stat?.isFile() && stat.size < CONFIG_BYTES ? readFileSync(join(gitDir, "config"), "latin1") : "";
  const sha256 = /^\s*objectformat\s*=\s*sha256/im.test(theirs) ? "objectformat = sha256\n" : "";
  const reftable = statOf(gitDir, "reftable") ? "refstorage = reftable\n" : "";
  return `[core]\nrepositoryformatversion = 1\nbare = true\n[extensions]\n${sha256}${reftable}`;
}

export class Repository {
  private readonly headers: CatFile;
  private readonly contents: CatFile;

  private constructor(private readonly options: GitProcessOptions) {
    this.headers = new CatFile("--batch-check", options);
    this.contents = new CatFile("--batch", options);
  }

  /** Close it after use. */
  static async open({ gitDir }: RepositoryPlace): Promise<Repository> {
    refuseOutsideObjects(gitDir);
    const cwd = mkdtempSync(join(tmpdir(), "vecgrade-git-"));
    try {
      for (const name of REFS.filter((name) => statOf(gitDir, name))) {
        copyContents(join(gitDir, name), join(cwd, name));
      }
      mkdirSync(join(cwd, "refs"), { recursive: true });
      writeFileSync(join(cwd, "config"), configFor(gitDir));
    } catch (error) {
      await rm(cwd, { recursive: true, force: true });
      throw error;
    }
    const env = {
      PATH: process.env.PATH,
      GIT_DIR: cwd,
      GIT_OBJECT_DIRECTORY: join(gitDir, "objects"),
      GIT_CONFIG_NOSYSTEM: "1",
      GIT_CONFIG_GLOBAL: join(cwd, "none"),
      GIT_NO_REPLACE_OBJECTS: "1",
      GIT_ALLOC_LIMIT: "512m",
    };
    return new Repository({ cwd, env, timeout: TIME_LIMIT_MS });
  }

  /** The commit at HEAD, or nothing in an empty repository. A bare one's HEAD often names a branch that nobody pushed. */
  async tip(): Promise<string | undefined> {
    const head = await this.headers.ask("HEAD").catch((error) => {
      const mayBeTooNew = error instanceof Unreadable && statOf(this.options.cwd, "reftable");
      throw mayBeTooNew
        ? new Unreadable("is damaged, or its reftable format needs a newer git, of 2.45 or later.")
        : error;
    });
    if (head) return head.id;
    const format = "--format=%(objectname) %(refname:lstrip=2)";
    const { stdout } = await promisify(execFile)("git", ["for-each-ref", format, "refs/heads"], this.options).catch(
      () => {
        throw damaged();
      },
    );
    const branches = stdout.split("\n").flatMap((line) => (line ? [line.split(" ")] : []));
    const usual = branches.filter(([, name]) => name === "main" || name === "master");
    const [chosen, another] = usual.length > 0 ? usual : branches;
    if (another) throw new Unreadable("has several branches, and its HEAD names none of them.");
    return chosen?.[0];
  }

  /** Nothing for an object that is not there. */
  headerOf(id: string): Promise<ObjectHeader | undefined> {
    return this.headers.ask(id);
  }

  /** Git does not check an object against its id, and a pin is only as good as that. */
  async read(header: ObjectHeader): Promise<Buffer> {
    const { id, type, size } = header;
    const body = (await this.contents.ask(id))?.body;
    const stored = body && Buffer.concat([Buffer.from(`${type} ${size}\0`), body]);
    if (!body || !stored || hash(id.length === 40 ? "sha1" : "sha256", stored) !== id) throw damaged();
    return body;
  }

  async close(): Promise<void> {
    await Promise.all([this.headers.close(), this.contents.close()]);
    await rm(this.options.cwd, { recursive: true, force: true });
  }
}
