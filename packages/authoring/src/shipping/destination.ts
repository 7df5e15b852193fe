import { createHash } from "node:crypto";
import { existsSync, lstatSync, readdirSync, readFileSync, rmdirSync, statSync, unlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { CourseError } from "@vecgrade/harness";
import * as z from "zod";
import { type Files, json, readJson, readText, writeFiles } from "../files.ts";

const MANIFEST = ".vecgrade.json";

/** The manifest has been in other hands, so no path in it may lead out of the folder. */
const innerPath = z.string().refine((path) => !/(^|\/)\.{0,2}(\/|$)|[\\:]/.test(path));
const seedSchema = z.object({ text: z.string(), from: z.enum(["course", "option", "drawn", "earlier"]) });
/** An export's seed, and where it came from. "earlier" is one that the folder had, from a source now unknown. */
export type ExportSeed = z.infer<typeof seedSchema>;

const manifestSchema = z.object({
  format: z.literal(1),
  kind: z.string(),
  exercises: z.array(z.string()),
  /** In a handout, the exercises whose solutions it holds. */
  solutions: z.array(z.string()).optional(),
  /** In an export, the assignment whose rules it follows. */
  assignment: z.string().optional(),
  /** Only in an export, which students never get. */
  seed: seedSchema.optional(),
  /** The hash of each file as we wrote it, which tells our files from edited ones. */
  files: z.record(innerPath, z.string()),
});
type Manifest = z.infer<typeof manifestSchema>;
type FolderContents = Omit<Manifest, "format" | "kind" | "files">;

export interface FolderChanges {
  isNew: boolean;
  written: string[];
  removed: string[];
  /** Files that have a new version, or are no longer needed, but that someone has edited. */
  kept: string[];
}

/** Git on Windows changes line ends, and that is no edit. */
const hashOf = (content: string | Buffer): string =>
  createHash("sha256").update(Buffer.from(content).toString("latin1").replaceAll("\r\n", "\n")).digest("hex");

export function isEmpty(folder: string): boolean {
  if (!existsSync(folder)) return true;
  if (!statSync(folder).isDirectory()) throw new CourseError(`${folder} is a file. Name a folder.`);
  return readdirSync(folder).length === 0;
}

function readManifest(folder: string, kind: string): Manifest {
  const path = join(folder, MANIFEST);
  const refuse = (problem: string): CourseError =>
    new CourseError(`${problem}, so nothing was written. Name a new or empty folder.`);
  if (!existsSync(path)) throw refuse(`${folder} is not empty and is not a ${kind}`);
  let manifest: Manifest;
  try {
    manifest = manifestSchema.parse(readJson(folder, MANIFEST));
  } catch {
    throw refuse(`${path} is damaged or comes from a newer version`);
  }
  if (manifest.kind !== kind) throw refuse(`${folder} is not a ${kind}`);
  return manifest;
}

/** A handout's whole folder goes to students, so nothing staff-only may be written inside one. */
export function refuseInsideHandout(folder: string): void {
  for (let inner = resolve(folder); inner !== dirname(inner); inner = dirname(inner)) {
    const outer = dirname(inner);
    if (!readText(outer, MANIFEST)?.includes('"kind": "handout"')) continue;
    throw new CourseError(
      `${folder} is inside the handout ${outer}, which students get, so nothing was written. Name a folder outside it.`,
    );
  }
}

/** A folder that we may write again and again, without ever losing what someone else has done in it. */
export class Destination {
  /** What it holds already, unless it is new. */
  readonly previous?: Manifest;

  constructor(
    readonly folder: string,
    private readonly kind: string,
  ) {
    if (!isEmpty(folder)) this.previous = readManifest(folder, kind);
  }

  write(files: Files, contents: FolderContents): FolderChanges {
    const changes: FolderChanges = { isNew: !this.previous, written: [], removed: [], kept: [] };
    const before = this.previous?.files ?? {};
    const hashes: Record<string, string> = {};
    // If this run is cut short, the next one must know the folder as ours, and what it is for.
    if (!this.previous) this.save({ ...contents, files: {} });

    // Old files go first: a new one may differ from one of them only in letter case, or take the place of its folder.
    for (const file of Object.keys(before).filter((file) => !Object.hasOwn(files, file))) {
      const found = this.hashOnDisk(file);
      if (found === before[file]) this.remove(file);
      if (found) changes[found === before[file] ? "removed" : "kept"].push(file);
    }

    for (const file of Object.keys(files).sort()) {
      const [wanted, found] = [hashOf(files[file]), this.hashOnDisk(file)];
      const isEdited = found !== undefined && found !== before[file] && found !== wanted;
      const ours = isEdited ? before[file] : wanted;
      if (ours) hashes[file] = ours;
      if (isEdited) {
        if (wanted !== before[file]) changes.kept.push(file);
      } else if (found !== wanted) {
        writeFiles(this.folder, { [file]: files[file] });
        changes.written.push(file);
      }
    }
    changes.kept.sort();
    this.save({ ...contents, files: hashes });
    return changes;
  }

  /** A link on the way, or a folder in the file's place, is someone's edit and is never followed. */
  private hashOnDisk(file: string): string | undefined {
    const steps = file.split("/");
    for (let depth = 1; depth <= steps.length; depth++) {
      const stat = lstatSync(join(this.folder, ...steps.slice(0, depth)), { throwIfNoEntry: false });
      if (!stat) return undefined;
      if (depth < steps.length ? !stat.isDirectory() : !stat.isFile()) return "not a file";
    }
    return hashOf(readFileSync(join(this.folder, file)));
  }

  private remove(file: string): void {
    unlinkSync(join(this.folder, file));
    for (let parent = dirname(file); isEmpty(join(this.folder, parent)); parent = dirname(parent)) {
      rmdirSync(join(this.folder, parent));
    }
  }

  private save(contents: Omit<Manifest, "format" | "kind">): void {
    writeFiles(this.folder, { [MANIFEST]: json({ format: 1, kind: this.kind, ...contents } satisfies Manifest) });
  }
}
