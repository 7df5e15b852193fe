import { CourseError } from "@vecgrade/harness";
import { Node, type SourceFile } from "ts-morph";
import type { Origin } from "../origins.ts";
import { changedBy, linkOf, usesIn } from "./links.ts";
import { isStar, type ModuleGraph } from "./module-graph.ts";
import { fileOf } from "./sources.ts";

const isLoose = (statement: Node): boolean =>
  Node.isExpressionStatement(statement) || Node.isIterationStatement(statement) || Node.isIfStatement(statement);

/** Gathers what public code needs, a top-level part at a time, and refuses anything staff-only. */
export class Reach {
  readonly parts = new Set<Node>();
  /** The modules that it needs whole, each with a file that imports it. */
  readonly modules: { origin: Origin; importer: string }[] = [];
  private readonly changers = new Map<SourceFile, { statement: Node; changed: Node[] }[]>();

  constructor(
    private readonly graph: ModuleGraph,
    private readonly staffParts: Map<Node, string>,
  ) {}

  /** `trail` starts with what `code` is, and goes on with the names that led here. */
  add(code: Node, trail: string[]): void {
    for (const { part, use } of usesIn(code)) if (part !== code) this.addPart(part, [...trail, use.getText()], use);
  }

  private addPart(part: Node, trail: string[], use?: Node): void {
    const what = this.staffParts.get(part);
    if (what) refuse(trail, what);
    // Each use of a namespace may need another of its names.
    if (this.parts.has(part) && !Node.isNamespaceImport(part)) return;
    this.parts.add(part);
    if (isStar(part)) return;

    const link = linkOf(part, use);
    if (!link) {
      this.add(part, trail);
      for (const statement of this.changersOf(part)) this.addPart(statement, trail);
      return;
    }
    for (const target of this.graph.follow(link, part)) {
      if ("part" in target) this.addPart(target.part, trail);
      else if (target.origin.kind === "staff-only") refuse(trail, `in the staff-only ${target.origin.file}`);
      else this.modules.push({ origin: target.origin, importer: fileOf(part) });
    }
  }

  private changersOf(part: Node): Node[] {
    const source = part.getSourceFile();
    const changers =
      this.changers.get(source) ??
      source
        .getStatements()
        .filter(isLoose)
        .map((statement) => ({ statement, changed: changedBy(statement) }));
    this.changers.set(source, changers);
    return changers.filter(({ changed }) => changed.includes(part)).map(({ statement }) => statement);
  }
}

function refuse([start, ...names]: string[], what: string): never {
  throw new CourseError(
    `${start} uses ${names.join(" → ")}, which is ${what}. Students can read all that public code uses, so give it values written out, or make the check hidden.`,
  );
}
