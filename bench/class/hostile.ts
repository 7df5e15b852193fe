import { appendFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const EVERY = 50;

const atTopLevel =
  (code: string) =>
  (folder: string): void =>
    appendFileSync(join(folder, "fold-bias.ts"), `${code}\n`);

const SPOILERS: ((folder: string) => void)[] = [
  (folder) => writeFileSync(join(folder, "shape-check.ts"), "export function predictAll() { for (;;) {} }"),
  atTopLevel("for (const all = []; ; ) all.push(new Array(1e6).fill(0.5));"),
  atTopLevel("for (let i = 0; i < 1e5; i++) console.log('x'.repeat(1000));"),
  (folder) => {
    rmSync(folder, { recursive: true });
    writeFileSync(`${folder}.zip`, "PK\x03\x04 and no more");
  },
  (folder) => {
    rmSync(folder, { recursive: true });
    mkdirSync(folder);
  },
];

/** Makes one student in 50 a hang, a memory hog, a flood, a corrupt zip or an empty folder. */
export function spoilSome(folders: string[]): void {
  for (let at = 0; at < folders.length; at += EVERY) SPOILERS[(at / EVERY) % SPOILERS.length](folders[at]);
}
