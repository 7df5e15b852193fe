import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, posix, relative, resolve, sep } from "node:path";

/** A folder in memory: each file's content by its path, with `/` between folders. */
export type Files = Record<string, string | Buffer>;

export const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

export const pathFrom = (folder: string, path: string): string => relative(folder, path).split(sep).join("/");

export const isInside = (folder: string, path: string): boolean => path.startsWith(join(folder, sep));

export const inFolder = (folder: string, files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [posix.join(folder, path), content]));

/** A file's text with Unix line ends and no byte order mark, if it exists. */
export function readText(folder: string, file: string): string | undefined {
  const path = resolve(folder, file);
  return existsSync(path) ? new TextDecoder().decode(readFileSync(path)).replaceAll("\r\n", "\n") : undefined;
}

// biome-ignore lint/suspicious/noExplicitAny: each caller knows its file's shape
export const readJson = (folder: string, file: string): any => JSON.parse(readText(folder, file) ?? "null");

/** Everything in a folder except installed packages and dot files, which tools leave behind. */
export function readFiles(folder: string): Files {
  const files: Files = {};
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const { name } = entry;
    if (name === "node_modules" || name.startsWith(".")) continue;
    if (entry.isDirectory()) Object.assign(files, inFolder(name, readFiles(join(folder, name))));
    else files[name] = readFileSync(join(folder, name));
  }
  return files;
}

export const isScript = (content: string | Buffer): boolean => content.slice(0, 2).toString() === "#!";

export function writeFiles(folder: string, files: Files): void {
  for (const [file, content] of Object.entries(files)) {
    const path = join(folder, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { mode: isScript(content) ? 0o777 : 0o666 });
  }
}

/** Runs `work` in a temporary folder that holds `files`. Its path has no link in it, which macOS would otherwise give. */
export async function withFolder<T>(files: Files, work: (folder: string) => Promise<T>): Promise<T> {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), "vecgrade-")));
  try {
    writeFiles(folder, files);
    return await work(folder);
  } finally {
    // Windows may hold a file for a moment after the process that used it has ended.
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
