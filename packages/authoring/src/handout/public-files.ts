import { existsSync, readFileSync, statSync } from "node:fs";
import { posix, resolve } from "node:path";
import { type Course, CourseError, type Exercise, layout, stubsOf } from "@vecgrade/harness";
import { type Files, isInside, json, pathFrom } from "../files.ts";
import type { Dependencies } from "../shipping/project.ts";
import { importsOf } from "../syntax.ts";
import type { Origin, Origins, PackageFolder } from "./origins.ts";

/** The target of a Markdown link, image or reference, or of an HTML attribute. */
const LINK = /(?:\]\(<?|^\[[^\]]+\]:\s+|\b(?:src|href)=")([^\s)>"#?]+)/gm;
const INLINE_LINK = /!?\[([^[\]\n]*)\]\([^()\n]*\)/g;

/** The files that a Markdown file links to, relative to the course. */
const linksOf = (file: string, markdown: string): string[] =>
  [...markdown.matchAll(LINK)].map(([, link]) => posix.join(posix.dirname(file), link.replaceAll("%20", " ")));

/** A lesson as a handout holds it. A link to what is held back would lead nowhere, so only its text stays. */
const lessonForHandout = (file: string, markdown: string, isHeldBack: (file: string) => unknown): string =>
  markdown
    .replace(INLINE_LINK, (link, text) => (linksOf(file, link).some(isHeldBack) ? text : link))
    // A handout has no `grade` on the path.
    .replace(/`grade(?=[ `])/g, "`node grade");

const CODE = /\.[cm]?[jt]sx?$/;
const OPTIONAL_IMPORT = /\bimport\([^()]+\)(?=\s*\.catch\()/g;

/** The files that go out as they are: those on the list, and whatever public files they import or link to. */
export class PublicFiles {
  readonly files: Files = {};
  readonly dependencies: Dependencies = {};
  /** The dependencies that come from a registry. */
  readonly installed = new Map<string, PackageFolder>();
  /** The paths in `files` that belong to a library. */
  readonly library = new Set<string>();
  private readonly heldBack: string[];
  /** Stubs and given files as the grader has them. Staff may have tried an exercise in place. */
  private readonly texts: Record<string, string>;

  constructor(
    private readonly course: Course,
    private readonly origins: Origins,
    exercises: Exercise[],
  ) {
    const ids = exercises.map(({ id }) => id);
    this.texts = Object.assign({}, ...exercises.flatMap((exercise) => [exercise.given, stubsOf(exercise)]));
    this.heldBack = course.ids.filter((id) => !ids.includes(id));
    for (const file of Object.keys(this.texts)) this.add({ kind: "exercises", file }, layout.course);
    for (const name of Object.keys(course.library)) this.add(origins.ofImport(name, layout.course), layout.course);
  }

  /** Adds a file of exercises/ if it exists, with what it links to if it is a lesson. */
  addListed(file: string): void {
    if (file in this.files || !statSync(this.pathOf(file), { throwIfNoEntry: false })?.isFile()) return;
    this.add(this.origins.ofFile(this.pathOf(file)), file, file);
    if (!file.endsWith(".md")) return;
    const markdown = this.files[file].toString();
    this.files[file] = lessonForHandout(file, markdown, (linked) => this.heldBackOwner(linked));
    for (const linked of linksOf(file, markdown)) {
      if (linked.startsWith("exercises/") && !this.heldBackOwner(linked)) this.addListed(linked);
    }
  }

  /** An exercise that is held back, and that this file imports from, however indirectly. */
  waitsFor(start: string): string | undefined {
    const files = existsSync(this.pathOf(start)) ? this.reachedFrom([start]) : [];
    return files.map((file) => this.heldBackOwner(file)).find(Boolean);
  }

  /** These files of exercises/ and those that they import there, up to any that is held back. */
  reachedFrom(starts: string[]): string[] {
    const files = new Set(starts);
    for (const file of files) {
      for (const origin of CODE.test(file) && !this.heldBackOwner(file) ? this.neededBy(file) : []) {
        if (origin.kind === "exercises") files.add(origin.file);
      }
    }
    return [...files];
  }

  /** `user` is the file that needs it, and `path` is where it goes if it was found through a link. */
  add(origin: Origin, user: string, path?: string): void {
    if (origin.kind === "provided") return;
    if (origin.kind === "installed") {
      const { name, version = "*" } = origin.package.manifest;
      this.dependencies[name] = version;
      this.installed.set(name, origin.package);
    } else if (origin.kind === "library") {
      const target = posix.join(
        this.addPackage(origin.package),
        pathFrom(origin.package.folder, this.pathOf(origin.file)),
      );
      this.library.add(target);
      this.copy(origin.file, target);
    } else if (origin.kind === "exercises") {
      const owner = this.heldBackOwner(origin.file);
      if (owner) throw new CourseError(`${user} leads to ${origin.file}, so ${owner} must be handed out with it.`);
      this.copy(origin.file, path ?? origin.file);
    } else {
      throw new CourseError(
        `${user} is handed out, but it leads to ${origin.file}, which is staff-only. Move what students need into exercises/ or the library.`,
      );
    }
  }

  /** What a file imports, less any held-back exercise that it can do without, as in `import("…").catch(…)`. */
  private neededBy(file: string): Origin[] {
    const text = this.read(file).toString();
    const required = importsOf(text.replace(OPTIONAL_IMPORT, ""));
    return importsOf(text).flatMap((specifier) => {
      const origin = this.origins.ofImport(specifier, file);
      const isHeldBack = origin.kind === "exercises" && this.heldBackOwner(origin.file);
      return isHeldBack && !required.includes(specifier) ? [] : [origin];
    });
  }

  private pathOf(file: string): string {
    return resolve(this.origins.root, file);
  }

  private heldBackOwner(file: string): string | undefined {
    return this.heldBack.find((id) => file.startsWith(`${layout.folder(id)}/`));
  }

  private read(file: string): Buffer {
    return file in this.texts ? Buffer.from(this.texts[file]) : readFileSync(this.pathOf(file));
  }

  private copy(file: string, target: string): void {
    if (target in this.files) return;
    const content = this.read(file);
    this.files[target] = content;
    if (!CODE.test(file)) return;
    for (const origin of this.neededBy(file)) this.add(origin, file);
    const types = this.pathOf(file.replace(/\.([cm]?)js$/, ".d.$1ts"));
    if (existsSync(types)) this.add(this.origins.ofFile(types), file);
  }

  /** A library keeps its place in the course, so that lessons can link to its source. */
  private addPackage({ folder, manifest }: PackageFolder): string {
    const { name, version, type, main, exports } = manifest;
    const { root } = this.origins;
    const target = isInside(root, folder) ? pathFrom(root, folder) : `packages/${name}`;
    this.files[`${target}/package.json`] = json({ name, version, private: true, type, main, exports });
    this.dependencies[name] = `file:${target}`;
    return target;
  }
}
