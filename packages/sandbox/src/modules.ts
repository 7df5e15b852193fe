import { posix } from "node:path";
import { Fault, type Location } from "./fault.ts";
import { withNodeScope } from "./node-scope.ts";
import { LOOK_UP, STUDENT_MODULE } from "./protocol.ts";
import type { Transpiled } from "./strip-types.ts";
import { transpile } from "./transpile.ts";

/** Source text by path, with `/` between folders. Nothing else on the machine can be imported. */
export type Files = Readonly<Record<string, string>>;

const MODULE_NAME = new RegExp(`${STUDENT_MODULE}(\\d+)`, "g");
const STACK_FRAME = new RegExp(`${STUDENT_MODULE}(\\d+):(\\d+):(\\d+)`);

function spellings(path: string): string[] {
  const stems = [path, posix.join(path, "index")];
  return [path, path.replace(/\.([cm]?)js$/, ".$1ts"), ...stems.flatMap((stem) => [`${stem}.ts`, `${stem}.js`])];
}

/** The import rules for one submission. Its files go by numbers inside the sandbox, so no path can confuse a stack. */
export class Modules {
  constructor(
    private readonly files: Files,
    private readonly provided: readonly string[],
    private readonly paths: string[] = [],
    private readonly transpiled = new Map<string, Transpiled>(),
  ) {}

  /** A copy for one run. Were the numbering shared, the order of a hidden check's imports would show in the next. */
  fork(): Modules {
    return new Modules(this.files, this.provided, [...this.paths], this.transpiled);
  }

  nameOf(path: string): string {
    if (!this.paths.includes(path)) this.paths.push(path);
    return STUDENT_MODULE + this.paths.indexOf(path);
  }

  resolve(importer: string, specifier: string): string {
    const provided = this.providedAs(specifier);
    if (provided) return provided;
    const from = this.paths[this.indexOf(importer)];
    if (from === undefined && this.indexOf(specifier) in this.paths) return specifier;

    const path = this.fileAt(from ?? "", specifier);
    if (path) return this.nameOf(path);
    throw new Fault("import", specifier, from === undefined ? undefined : this.find(from, specifier));
  }

  codeOf(name: string): string {
    const index = this.indexOf(name);
    const path = this.paths[index];
    const canImport = (specifier: string): boolean => !!(this.providedAs(specifier) ?? this.fileAt(path, specifier));
    const transpiled = this.transpiled.get(path) ?? withNodeScope(path, transpile(path, this.files[path]), canImport);
    this.transpiled.set(path, transpiled);
    const { code } = transpiled;
    return index === 0 ? `${code}\n;export const ${LOOK_UP} = (__name) => eval(__name);` : code;
  }

  /** The innermost place in the student's own code that a stack trace names. */
  locate(stack: string | undefined): Location | undefined {
    const [, index, line, column] = (STACK_FRAME.exec(stack ?? "") ?? []).map(Number);
    return line > 0 ? this.transpiled.get(this.paths[index])?.locate(line, column) : undefined;
  }

  withPaths(text: string): string {
    return text.replace(MODULE_NAME, (name, index) => this.paths[index] ?? name);
  }

  private providedAs(specifier: string): string | undefined {
    return [specifier, `node:${specifier}`].find((name) => this.provided.includes(name));
  }

  private fileAt(importer: string, specifier: string): string | undefined {
    if (!/^\.\.?(?:\/|$)/.test(specifier)) return undefined;
    return spellings(posix.join(posix.dirname(importer), specifier)).find((path) => Object.hasOwn(this.files, path));
  }

  private indexOf(name: string): number {
    return name.startsWith(STUDENT_MODULE) ? Number(name.slice(STUDENT_MODULE.length)) : -1;
  }

  private find(file: string, specifier: string): Location | undefined {
    const quoted = (line: string): number => Math.max(line.indexOf(`"${specifier}"`), line.indexOf(`'${specifier}'`));
    const lines = this.files[file].split("\n");
    const index = lines.findIndex((line) => quoted(line) >= 0);
    return index < 0 ? undefined : { file, line: index + 1, column: quoted(lines[index]) + 1 };
  }
}
