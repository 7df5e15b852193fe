// Our own bare copies of the repositories on a list. Git runs with the teacher's settings, for their credentials.
import { execFile } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { digest, putInPlace } from "../store/folder.ts";
import { gitMissing } from "./cat-file.ts";
import type { RepositoryPlace } from "./repository.ts";

const TIME_LIMIT_MS = 300_000;

/** These would point git at another repository, as they do when we are run from a hook. */
const REPOSITORY_VARIABLE =
  /^GIT_(?:DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|NAMESPACE|(?:ALTERNATE_)?OBJECT_DIRECTOR(?:Y|IES))$/;

export const withoutPasswords = (text: string): string => text.replace(/(:\/\/)[^\s/]*@/g, "$1");

async function git(cwd: string, ...args: string[]): Promise<string> {
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLE.test(name))),
    // The others run a program, or open a repository on this machine.
    GIT_ALLOW_PROTOCOL: "https:http:ssh:git",
    GIT_TERMINAL_PROMPT: "0",
  };
  const settings = [`core.hooksPath=${join(cwd, "no-hooks")}`, "gc.autoDetach=false", "maintenance.auto=false"];
  try {
    const all = [...settings.flatMap((setting) => ["-c", setting]), ...args];
    return (await promisify(execFile)("git", all, { cwd, env, timeout: TIME_LIMIT_MS })).stdout;
  } catch (error) {
    const { code, killed, stderr = "" } = error as { code?: string; killed?: boolean; stderr?: string };
    if (code === "ENOENT") throw gitMissing();
    const said = stderr.split("\n").filter(Boolean).slice(0, 2).join(" ");
    throw new Error(killed ? "Git took more than five minutes." : withoutPasswords(said).slice(0, 300));
  }
}

/** Clones `url` into `folder`, or brings the copy there up to date. Nothing is checked out. */
export async function fetchRepository(url: string, folder: string): Promise<RepositoryPlace> {
  mkdirSync(folder, { recursive: true });
  const gitDir = resolve(folder, `${digest(withoutPasswords(url))}.git`);
  if (existsSync(gitDir)) {
    const options = ["--quiet", "--prune", "--no-tags", "--no-recurse-submodules"];
    await git(gitDir, "--git-dir=.", "fetch", ...options, "--", url, "+refs/heads/*:refs/heads/*");
    // A fetch does not follow a change of the default branch.
    const heads = await git(gitDir, "--git-dir=.", "ls-remote", "--symref", "--", url, "HEAD");
    const branch = /^ref: (refs\/heads\/\S+)\tHEAD$/m.exec(heads)?.[1];
    if (branch) await git(gitDir, "--git-dir=.", "symbolic-ref", "HEAD", branch);
    return { gitDir };
  }
  // A clone that was killed must not pass for a whole one.
  const draft = `${gitDir}.draft`;
  await rm(draft, { recursive: true, force: true });
  await git(resolve(folder), "clone", "--quiet", "--bare", "--no-tags", "--template=", "--", url, draft);
  putInPlace(draft, gitDir);
  return { gitDir };
}
