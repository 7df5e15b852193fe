import { type ChildProcessByStdio, spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { CourseError } from "@vecgrade/harness";
import { Unreadable } from "@vecgrade/harness/archive";

export const damaged = (): Unreadable => new Unreadable("is damaged, or lacks some of its objects.");

export const gitMissing = (): CourseError =>
  new CourseError("Repositories are read with git, which is not installed or not on the PATH.");

export interface GitProcessOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  timeout: number;
}

export interface ObjectHeader {
  id: string;
  type: string;
  size: number;
}

type GitObject = ObjectHeader & { body?: Buffer };

/** One `git cat-file` process, which answers any number of questions in the order in which they were asked. */
export class CatFile {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly closed: Promise<unknown>;
  private readonly waiting: { resolve(found?: GitObject): void; reject(error: unknown): void }[] = [];
  private answered = 0;
  private chunks: Buffer[] = [];
  /** How many more bytes the reply that has begun needs. */
  private lacking = 0;
  private failure?: unknown;

  constructor(
    private readonly mode: "--batch" | "--batch-check",
    options: GitProcessOptions,
  ) {
    this.child = spawn("git", ["cat-file", mode], { ...options, stdio: ["pipe", "pipe", "ignore"] });
    this.child.on("error", (error: NodeJS.ErrnoException) => {
      this.failure = error.code === "ENOENT" ? gitMissing() : error;
    });
    // A closed pipe means that git has gone, which "close" reports.
    this.child.stdin.on("error", () => {});
    this.child.stdout.on("data", (chunk: Buffer) => this.receive(chunk));
    this.closed = new Promise((resolve) => this.child.on("close", resolve)).then(() => {
      this.failure ??= this.child.killed ? new Error("Git took too long to read the repository.") : damaged();
      for (const { reject } of this.waiting.slice(this.answered)) reject(this.failure);
    });
  }

  ask(name: string): Promise<GitObject | undefined> {
    if (this.failure) return Promise.reject(this.failure);
    this.child.stdin.write(`${name}\n`);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  async close(): Promise<void> {
    this.child.kill();
    await this.closed;
  }

  private receive(chunk: Buffer): void {
    this.chunks.push(chunk);
    this.lacking -= chunk.length;
    if (this.lacking > 0) return;
    let rest = Buffer.concat(this.chunks);
    for (let start = rest.indexOf("\n") + 1; start > 0; start = rest.indexOf("\n") + 1) {
      // An object that is not there gets "<name> missing".
      const [id, type, size] = rest.toString("latin1", 0, start - 1).split(" ");
      const hasBody = size !== undefined && this.mode === "--batch";
      const end = hasBody ? start + Number(size) + 1 : start;
      this.lacking = end - rest.length;
      if (this.lacking > 0) break;
      const body = hasBody ? rest.subarray(start, end - 1) : undefined;
      this.waiting[this.answered++]?.resolve(size === undefined ? undefined : { id, type, size: Number(size), body });
      rest = rest.subarray(end);
    }
    this.chunks = [rest];
    if (this.answered === this.waiting.length) this.answered = this.waiting.length = 0;
  }
}
