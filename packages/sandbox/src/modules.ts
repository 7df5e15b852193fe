import { posix } from "node:path";
import { Fault, type Location } from "./fault.ts";
import { LOOK_UP, STUDENT_MODULE } from "./protocol.ts";
import { type Transpiled, transpile } from "./transpile.ts";

/** Source text by path, with `/` between folders. Nothing else on the machine can be imported. */
export type Files = Readonly<Record<string, string>>;

const MODULE_NAME = new RegExp(`${STUDENT_MODULE}(\\d+)`, "g");
const STACK_FRAME = new RegExp(`${STUDENT_MODULE}(\\d+):(\\d+):(\\d+)`);

function spellings(path: string): string[] {
  return [path, path.replace(/\.(m?)js$/, ".$1ts"), `${path}.ts`, `${path}.js`, `${path}/index.ts`, `${path}/index.js`];
}

/** The import rules for one submission. Its files go by numbers inside the sandbox, so no path can confuse a stack. */
export class Modules {
  private readonly paths: string[] = [];
  private readonly transpiled: Transpiled[] = [];

  constructor(
    private readonly files: Files,
    private readonly provided: readonly string[],
  ) {}

  nameOf(path: string): string {
    if (!this.paths.includes(path)) this.paths.push(path);
    return STUDENT_MODULE + this.paths.indexOf(path);
  }

  resolve(importer: string, specifier: string): string {
    const provided = [specifier, `node:${specifier}`].find((name) => this.provided.includes(name));
    if (provided) return provided;
    const from = this.paths[this.indexOf(importer)];
    if (from === undefined && this.indexOf(specifier) in this.paths) return specifier;

    const target = posix.join(posix.dirname(from ?? ""), specifier);
    const path = /^\.\.?\//.test(specifier) && spellings(target).find((path) => Object.hasOwn(this.files, path));
    if (path) return this.nameOf(path);
    throw new Fault("import", specifier, from === undefined ? undefined : this.find(from, specifier));
  }

  codeOf(name: string): string {
    const index = this.indexOf(name);
    this.transpiled[index] ??= transpile(this.paths[index], this.files[this.paths[index]]);
    const { code } = this.transpiled[index];
    return index === 0 ? `${code}\n;export const ${LOOK_UP} = (__name) => eval(__name);` : code;
  }

  /** The innermost place in the student's own code that a stack trace names. */
  locate(stack: string | undefined): Location | undefined {
    const [, index, line, column] = (STACK_FRAME.exec(stack ?? "") ?? []).map(Number);
    return this.transpiled[index]?.locate(line, column);
  }

  withPaths(text: string): string {
    return text.replace(MODULE_NAME, (name, index) => this.paths[index] ?? name);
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
