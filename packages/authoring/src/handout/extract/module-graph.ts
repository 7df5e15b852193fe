import { Node } from "ts-morph";
import type { Origin, Origins } from "../origins.ts";
import { exportsOf, type Link } from "./links.ts";
import { fileOf, type Sources } from "./sources.ts";

/** A part of a file in grader/, or a whole module that is not taken apart. */
export type Target = { part: Node } | { origin: Origin };

/** Follows imports between the files in grader/, name by name. */
export class ModuleGraph {
  constructor(
    private readonly origins: Origins,
    private readonly sources: Sources,
  ) {}

  /** What a link in `importer` leads to, with each `export *` that it passes through. */
  follow({ specifier, name }: Link, importer: Node): Target[] {
    const origin = this.origins.ofImport(specifier, fileOf(importer));
    if (origin.kind !== "grader" || origin.file.endsWith(".json")) return [{ origin }];
    const source = this.sources.get(origin.file);
    const own = [...exportsOf(source)].filter(([exported]) => (name ?? exported) === exported);
    const targets: Target[] = own.map(([, part]) => ({ part }));
    if (name && targets.length > 0) return targets;

    const stars = source
      .getExportDeclarations()
      .filter((node) => node.isNamespaceExport() && !node.getNamespaceExport());
    const routes = stars.map((star) => ({
      star,
      found: this.follow({ specifier: star.getModuleSpecifierValue() as string, name }, star),
    }));
    const certain = name && routes.find(({ found }) => found.length > 0 && found.every((target) => "part" in target));
    for (const { star, found } of certain ? [certain] : routes) {
      if (found.length > 0) targets.push({ part: star }, ...found);
    }
    return targets;
  }
}

export const isStar = (part: Node): boolean => Node.isExportDeclaration(part) && !part.getNamespaceExport();
