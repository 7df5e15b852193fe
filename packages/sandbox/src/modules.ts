import { posix } from "node:path";
import type { AnyNode } from "acorn";
import { RUNTIME, STUDENT_MODULE } from "./boundary/protocol.ts";
import { Fault, type Location } from "./fault.ts";
import { MEMORY_BYTES, MEMORY_PER_DATA_MB } from "./limits.ts";
import { readAsset } from "./machine.ts";
import { dataModule, isParsed, RAW } from "./source/data-module.ts";
import type { Pay } from "./source/metered-text.ts";
import { isNodeModule, type Rendered, type Rewrite, render } from "./source/render.ts";
import { type GivenUp, SetUp } from "./source/set-up.ts";
import { loopAfter, readTree, syntaxOf, type Tree, textOf } from "./source/tree.ts";

/** The source that a submission may import. Nothing else on the machine can be. */
export interface Sources {
  /** Text by path, with `/` between folders. */
  files: Readonly<Record<string, string>>;
  /** The course's data files, in the same way. */
  data?: Readonly<Record<string, string>>;
  /** The file that a relative import must mean, when there is none where it points. */
  findMoved?(importer: string, specifier: string): string | undefined;
  /** Files of tests may import Vitest, and all their statements are run. */
  areTests?: boolean;
  /** Changes a file as it is loaded, once it is settled which of its statements run. */
  rewrite?(tree: Tree): Rewrite;
}

const VITEST = "vitest";

const MODULE_NAME = new RegExp(`${STUDENT_MODULE}(\\d+)`, "g");
const STACK_FRAME = new RegExp(`${STUDENT_MODULE}(\\d+):(\\d+):(\\d+)`);

/** A longer chain of imports is taken to hold state, so that following it cannot overflow the stack. */
const IMPORTS_FOLLOWED = 20;

const NODE_MODULES: Record<string, () => string> = {
  "node:util": () => readAsset("node-util.js").toString(),
  "node:assert": () => readAsset("node-assert.js").toString(),
  "node:assert/strict": () => 'import assert from "node:assert"; export default assert.strict;',
};

function nodeModuleCode(name: string): string {
  const quoted = JSON.stringify(name);
  return NODE_MODULES[name]?.() ?? `export default ${RUNTIME}.nodeModule(${quoted}, ${RUNTIME}.modules[${quoted}]);`;
}

function spellings(path: string): string[] {
  const stems = [path, posix.join(path, "index")];
  return [path, path.replace(/\.([cm]?)js$/, ".$1ts"), ...stems.flatMap((stem) => [`${stem}.ts`, `${stem}.js`])];
}

interface Analysed {
  tree: Tree;
  setUp: SetUp;
  hasState: boolean;
}

/** The import rules for one submission. Its files go by numbers inside the sandbox, so no path can confuse a stack. */
export class Modules {
  private triesImports = false;
  private paths: string[] = [];
  private analysed = new Map<string, Analysed | Fault>();
  private rendered = new Map<string, Rendered>();
  /** The tried statements that have failed, each with its file's number. */
  private givenUp: (GivenUp & { index: number })[] = [];
  /** Whether a tried statement may import a file that nothing else needs. */
  private mayImport = true;
  private readonly beingAnalysed = new Set<string>();

  constructor(
    private readonly sources: Sources,
    private readonly libraries: readonly string[],
  ) {}

  /** A copy for one run. Were anything shared, a hidden check's imports would show in the fuel or stacks of the next. */
  fork(): Modules {
    const { paths, analysed, rendered, givenUp, mayImport } = this;
    const copies = { paths: [...paths], analysed: new Map(analysed), rendered: new Map(rendered) };
    return Object.assign(new Modules(this.sources, this.libraries), copies, { givenUp, mayImport });
  }

  /**
   * A copy that tries less, if one could: not this statement, or if none is named, nothing that needs
   * an import of its own, since a file that throws as it is imported fails before any statement runs.
   */
  without(statement?: GivenUp & { index: number }): Modules | undefined {
    const modules = this.fork();
    if (statement) modules.givenUp = [...this.givenUp, statement];
    else modules.mayImport = false;
    return statement || (this.mayImport && this.triesImports) ? modules : undefined;
  }

  /** The memory that the code may use, which grows with each whole megabyte of data that it could import. */
  get memoryBytes(): number {
    const characters = Object.values(this.sources.data ?? {}).reduce((sum, { length }) => sum + length, 0);
    return MEMORY_BYTES + Math.round(characters / 2 ** 20) * MEMORY_PER_DATA_MB;
  }

  nameOf(path: string): string {
    if (!this.paths.includes(path)) this.paths.push(path);
    return STUDENT_MODULE + this.paths.indexOf(path);
  }

  resolve(importer: string, specifier: string): string {
    if (this.libraries.includes(specifier)) return specifier;
    if (this.isVitest(specifier)) return VITEST;
    if (isNodeModule(specifier)) return `node:${specifier.replace(/^node:/, "")}`;
    const from = this.paths[this.indexOf(importer)];
    if (from === undefined && this.indexOf(specifier) in this.paths) return specifier;

    const path = this.fileAt(from ?? "", specifier);
    if (path) return this.nameOf(path);
    const { tree } = (this.analysed.get(from) ?? {}) as Partial<Analysed>;
    const mention = tree?.nodes.find((node) => textOf(node) === specifier);
    throw new Fault("import", specifier, mention && tree?.locationOf(mention));
  }

  codeOf(name: string, pay: Pay): string {
    if (isNodeModule(name)) return nodeModuleCode(name);
    if (name === VITEST) return readAsset("guest-vitest.js").toString();
    const index = this.indexOf(name);
    const path = this.paths[index];
    const data = this.dataAt(path);
    if (data !== undefined) return dataModule(path, data);
    const analysed = this.analyse(path, pay);
    if (analysed instanceof Fault) throw analysed;

    const { tree, setUp } = analysed;
    const givenUp = this.givenUp.filter((statement) => statement.index === index);
    const roles = this.sources.areTests ? setUp.whole() : setUp.roles(givenUp, this.mayImport);
    this.triesImports ||= [...roles].some(([{ loads }, role]) => role !== "required" && loads.length > 0);
    const canImport = (specifier: string): boolean =>
      this.libraries.includes(specifier) ||
      isNodeModule(specifier) ||
      this.isVitest(specifier) ||
      !!this.fileAt(path, specifier);
    const rendered = render(tree, roles, { index, canImport, rewrite: this.sources.rewrite?.(tree) });
    this.rendered.set(path, rendered);
    return rendered.code;
  }

  /** How many files have been read. */
  get count(): number {
    return this.analysed.size;
  }

  /** Each file that has been read, with its syntax if that is asked for and can be had, or else its text. */
  listing(bySyntax: boolean): string {
    const listed = [...this.analysed].map(([path, analysed]) => {
      const hasSyntax = bySyntax && !(analysed instanceof Fault);
      return `${JSON.stringify(path)} ${hasSyntax ? syntaxOf(analysed.tree) : JSON.stringify(this.sources.files[path])}`;
    });
    return listed.join("\n");
  }

  loadedCode(): AnyNode[][] {
    return [...this.rendered.values()].flatMap(({ pieces }) => pieces);
  }

  /** The innermost place in the student's own code that a stack trace names, or the loop that was `interrupted` there. */
  locate(stack: string | undefined, interrupted = false): Location | undefined {
    const [, index, line, column] = (STACK_FRAME.exec(stack ?? "") ?? []).map(Number);
    const place = line > 0 && this.rendered.get(this.paths[index])?.locate(line, column);
    if (!place) return undefined;
    const { tree } = this.analysed.get(place.file) as Analysed;
    const loop = interrupted && loopAfter(tree, place.line, place.column);
    return loop ? tree.locationOf(loop) : tree.locate(place.line, place.column);
  }

  withPaths(text: string): string {
    return text.replace(MODULE_NAME, (name, index) => this.paths[index] ?? name);
  }

  /** A file's fault is kept until the file is loaded, which it never is if only an experiment imports it. */
  private analyse(path: string, pay: Pay): Analysed | Fault {
    const known = this.analysed.get(path);
    if (known) return known;
    const holdsState = (specifier: string): boolean | undefined => {
      const other = this.fileAt(path, specifier);
      if (other === undefined) return undefined;
      if (this.dataAt(other) !== undefined) return isParsed(other);
      if (this.beingAnalysed.has(other) || this.beingAnalysed.size > IMPORTS_FOLLOWED) return true;
      return Reflect.get(this.analyse(other, pay), "hasState") === true;
    };
    const isUnreadable = (specifier: string): boolean => {
      const other = this.fileAt(path, specifier);
      return other === undefined ? specifier.startsWith(".") : this.analysed.get(other) instanceof Fault;
    };
    this.beingAnalysed.add(path);
    try {
      const tree = readTree(path, this.sources.files[path], pay);
      const setUp = new SetUp(tree, holdsState, isUnreadable);
      this.analysed.set(path, { tree, setUp, hasState: setUp.hasState });
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.analysed.set(path, error);
    } finally {
      this.beingAnalysed.delete(path);
    }
    return this.analysed.get(path) as Analysed | Fault;
  }

  private fileAt(importer: string, specifier: string): string | undefined {
    if (!/^\.\.?(?:\/|$)/.test(specifier)) return undefined;
    const { files, data = {}, findMoved } = this.sources;
    const query = specifier.endsWith(RAW) ? RAW : "";
    const wanted = specifier.slice(0, specifier.length - query.length);
    const exists = (path = ""): boolean => Object.hasOwn(data, path) || (!query && Object.hasOwn(files, path));
    const candidates = spellings(posix.join(posix.dirname(importer), wanted));
    return (candidates.find(exists) ?? [findMoved?.(importer, wanted)].find(exists))?.concat(query);
  }

  private dataAt(path: string): string | undefined {
    const { data = {} } = this.sources;
    const file = path.endsWith(RAW) ? path.slice(0, -RAW.length) : path;
    return Object.hasOwn(data, file) ? data[file] : undefined;
  }

  private isVitest(specifier: string): boolean {
    return !!this.sources.areTests && [VITEST, "@jest/globals"].includes(specifier);
  }

  private indexOf(name: string): number {
    return name.startsWith(STUDENT_MODULE) ? Number(name.slice(STUDENT_MODULE.length)) : -1;
  }
}
