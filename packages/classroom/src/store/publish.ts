// Names the files that people read, and puts all of them in place, or none.

import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { explainHeldFile } from "@vecgrade/harness";
import { digest, feedbackPath, letOthersRun, OUTPUTS, publicationPath, readRecord, storeIn } from "./folder.ts";

const PLAIN = /^[\p{L}\p{N}_](?:[\p{L}\p{N}_ .,@+'()-]{0,58}[\p{L}\p{N}_)])?$/u;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\p{N}|lpt\p{N}) *(\.|$)/iu;

const caseless = (name: string): string => name.normalize("NFKC").toLowerCase().toUpperCase();

/**
 * Names each student's files: by their id where every disk can hold that, and tell it from the others.
 * A student keeps their name from run to run.
 */
export function fileNamer(inUse: string[]): (id: string) => string {
  const exact = new Set(inUse);
  const taken = new Set(inUse.map(caseless));
  return (id) => {
    const isPlain = PLAIN.test(id) && !WINDOWS_DEVICE.test(id) && id === id.normalize();
    if (isPlain && exact.has(id)) return id;
    // No plain name has a tilde.
    const coded = `${id.replace(/[^\w-]+/g, "_").slice(0, 40)}~${digest(id).slice(0, 16)}`;
    if (!isPlain || exact.has(coded) || taken.has(caseless(id))) return coded;
    exact.add(id);
    taken.add(caseless(id));
    return id;
  };
}

/** One student's total moving from one run to the next. Either side may be blank. */
export interface MarkChange {
  id: string;
  name: string;
  before?: number;
  after?: number;
  /** Version 1 kept none of these three. */
  outOfBefore?: number;
  outOfAfter?: number;
  when?: string;
}

/** What the last finished run wrote for people to read. No mark depends on it. */
export interface Publication {
  exercises: string[];
  outOf?: number;
  totals: [row: string, total: number | null][];
  /** Every change so far, the oldest first. */
  changes: MarkChange[];
  /** A stamp changes when the feedback should show something else, or its files are touched. */
  pages: [file: string, stamp: string][];
  /** The digests that each spreadsheet may have if nobody has edited it. A kill can leave the one before. */
  sheets: Record<string, string[]>;
}

/** What `grade feedback` writes. They are removed when any feedback changes, so that none is uploaded out of date. */
export const UPLOADS = {
  canvas: "canvas-feedback.zip",
  moodle: "moodle-feedback.zip",
  comments: "moodle-comments.csv",
} as const;

const FORMATS = ["json", "html"] as const;

function stampOf(contents: string, paths: string[]): string {
  const stats = paths.map((path) => statSync(path, { throwIfNoEntry: false }));
  return digest([contents, ...stats.map((stat) => `${stat?.size}:${stat?.mtimeMs}`)].join());
}

/** It is opened for writing too, which finds a spreadsheet's lock before anything has been replaced. */
export function readSheetInPlace(path: string): Buffer | undefined {
  try {
    return existsSync(path) ? readFileSync(path, { flag: "r+" }) : undefined;
  } catch (error) {
    throw explainHeldFile(error, path, "It is as it was, and the grading is kept.");
  }
}

/** Collects a run's files as drafts, and then puts all of them in place, or none. */
export class Publisher {
  readonly last: Publication;
  private readonly lastPages: Map<string, string>;
  private readonly pages = new Map<string, string>();
  private readonly pageDrafts: [path: string, draft: string][] = [];
  private draftCount = 0;

  constructor(private readonly out: string) {
    this.last = readRecord(publicationPath(out)) ?? { exercises: [], totals: [], changes: [], pages: [], sheets: {} };
    this.lastPages = new Map(this.last.pages);
  }

  /** Drafts one student's feedback, unless the files in place were made from the same `contents`. */
  addFeedback(file: string, contents: string, render: Record<(typeof FORMATS)[number], () => string>): void {
    const paths = this.feedbackPaths(file);
    let stamp = stampOf(contents, paths);
    if (stamp !== this.lastPages.get(file)) {
      const drafts = FORMATS.map((format) => this.draft(render[format]()));
      this.pageDrafts.push(...paths.map((path, i): [string, string] => [path, drafts[i]]));
      stamp = stampOf(contents, drafts);
    }
    this.pages.set(file, stamp);
  }

  /** `outputs` are the teacher's files, by name. Returns the copies that it kept of edited spreadsheets. */
  async publish(outputs: Record<string, string>, record: Omit<Publication, "pages" | "sheets">): Promise<string[]> {
    const sheets = { ...this.last.sheets };
    const copies: [path: string, draft: string][] = [];
    for (const [name, text] of Object.entries(outputs).filter(([name]) => name.endsWith(".csv"))) {
      const path = join(this.out, name);
      const bytes = readSheetInPlace(path);
      const [found, next] = [bytes && digest(bytes), digest(text)];
      const isOurs = found !== undefined && (found === next || sheets[name]?.includes(found));
      sheets[name] = isOurs ? [next, found] : [next];
      if (bytes && !isOurs)
        copies.push([path.replace(/csv$/, `edited-${found?.slice(0, 8)}.csv`), this.draft(bytes, true)]);
    }

    const publication: Publication = { ...record, pages: [...this.pages], sheets };
    const obsolete = [...this.lastPages.keys()].filter((file) => !this.pages.has(file));
    const outdated = this.pageDrafts.length + obsolete.length > 0 ? Object.values(UPLOADS) : [];
    mkdirSync(join(this.out, OUTPUTS.feedback), { recursive: true });
    // The record comes before any new mark can be seen, and the first of the outputs comes last.
    await this.replace([
      ...copies,
      ...outdated.map((name): [string] => [join(this.out, name)]),
      ...obsolete.flatMap((file) => this.feedbackPaths(file).map((path): [string] => [path])),
      [publicationPath(this.out), this.draft(JSON.stringify(publication), true)],
      ...this.pageDrafts,
      ...Object.entries(outputs)
        .map(([name, text]): [string, string] => [join(this.out, name), this.draft(text, true)])
        .reverse(),
    ]);
    return copies.map(([path]) => path);
  }

  private feedbackPaths(file: string): string[] {
    return FORMATS.map((format) => join(this.out, feedbackPath(file, format)));
  }

  private newDraftPath(): string {
    return storeIn(this.out, "drafts", String(this.draftCount++));
  }

  private draft(content: string | Uint8Array, flush = false): string {
    const path = this.newDraftPath();
    writeFileSync(path, content, { flush });
    return path;
  }

  /** A path with no draft is removed. If one step fails, those before it are undone. */
  private async replace(steps: [path: string, draft?: string][]): Promise<void> {
    const apply = (path: string, draft?: string): void => {
      if (draft) renameSync(draft, path);
      else if (existsSync(path)) unlinkSync(path);
    };
    const undoSteps: typeof steps = [];
    for (const [path, draft] of steps) {
      try {
        const backup = existsSync(path) ? this.newDraftPath() : undefined;
        if (backup) copyFileSync(path, backup);
        apply(path, draft);
        undoSteps.push([path, backup]);
      } catch (error) {
        try {
          for (const step of undoSteps.reverse()) apply(...step);
        } catch {
          // Undoing stops here, which leaves what a kill would: the record and any copy of an edited sheet stay.
          throw explainHeldFile(error, path, "Some other files are already new, and the grading is kept.");
        }
        throw explainHeldFile(error, path, "No file was replaced, and the grading is kept.");
      }
      await letOthersRun();
    }
  }
}
