import { existsSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { type Course, CourseError, layout } from "@vecgrade/harness";
import { type Files, json, pathFrom } from "../shipping/files.ts";
import type { Dependencies } from "../shipping/project.ts";
import { importsOf, type Origin, type Origins, type Package } from "./origins.ts";

const CODE = /\.[cm]?[jt]sx?$/;
/** The target of a Markdown link, image or reference, or of an HTML attribute. */
const LINK = /(?:\]\(<?|^\[[^\]]+\]:\s+|\b(?:src|href)=")([^\s)>"#?]+)/gm;

/** The files that go out as they are: those on the list, and whatever public files they import or link to. */
export class PublicFiles {
  readonly files: Files = {};
  readonly dependencies: Dependencies = {};
  /** The dependencies that come from a registry. */
  readonly installed = new Map<string, Package>();
  /** The paths in `files` that belong to a library. */
  readonly library = new Set<string>();

  constructor(
    private readonly course: Course,
    private readonly origins: Origins,
    ids: string[],
  ) {
    const listed = ids.flatMap((id) => [layout.lesson(id), layout.publicTest(id), layout.demo(id)]);
    for (const id of ids) this.add({ kind: "exercises", file: layout.answer(id) }, layout.course);
    for (const file of [...listed, "exercises/README.md", "exercises/vitest.config.ts"]) {
      if (existsSync(join(origins.root, file))) this.add(origins.ofFile(join(origins.root, file)), file, file);
    }
    for (const name of Object.keys(course.library)) this.add(origins.ofImport(name, layout.course), layout.course);

    const unreleased = course.ids.filter((id) => !ids.includes(id)).map((id) => posix.dirname(layout.lesson(id)));
    for (const lesson of Object.keys(this.files).filter((file) => file.endsWith(".md"))) {
      this.addLinked(lesson, unreleased);
    }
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
      this.copy(origin.file, path ?? origin.file);
    } else {
      throw new CourseError(
        `${user} is handed out, but it leads to ${origin.file}, which is staff-only. Move what students need into exercises/ or the library.`,
      );
    }
  }

  private pathOf(file: string): string {
    return join(this.origins.root, file);
  }

  private copy(file: string, target: string): void {
    if (target in this.files) return;
    // Staff may have tried the exercise in place.
    const id = this.course.ids.find((id) => layout.answer(id) === file);
    const content = readFileSync(this.pathOf(id ? layout.stub(id) : file));
    this.files[target] = content;
    if (!CODE.test(file)) return;
    for (const specifier of importsOf(content.toString())) this.add(this.origins.ofImport(specifier, file), file);
    const types = this.pathOf(file.replace(/\.([cm]?)js$/, ".d.$1ts"));
    if (existsSync(types)) this.add(this.origins.ofFile(types), file);
  }

  /** A library keeps its place in the course, so that lessons can link to its source. */
  private addPackage({ folder, manifest }: Package): string {
    const { name, version, type, main, exports } = manifest;
    const place = pathFrom(this.origins.root, folder);
    const target = place.startsWith("../") ? `packages/${name}` : place;
    this.files[`${target}/package.json`] = json({ name, version, private: true, type, main, exports });
    this.dependencies[name] = `file:${target}`;
    return target;
  }

  private addLinked(lesson: string, unreleased: string[]): void {
    for (const [, link] of this.files[lesson].toString().matchAll(LINK)) {
      const file = posix.join(posix.dirname(lesson), link.replaceAll("%20", " "));
      if (!file.startsWith("exercises/") || unreleased.some((folder) => file.startsWith(`${folder}/`))) continue;
      if (statSync(this.pathOf(file), { throwIfNoEntry: false })?.isFile()) {
        this.add(this.origins.ofFile(this.pathOf(file)), lesson, file);
      }
    }
  }
}
