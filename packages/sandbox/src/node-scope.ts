import { posix } from "node:path";
import { withoutComments, withoutProse } from "./prose.ts";
import type { Transpiled } from "./strip-types.ts";

const USES_COMMONJS = /(?<![\w$.])(?:require\s*[(.]|module\.exports\b|exports\.[\w$]+\s*=)/;
const OWN_NAME = /\b(?:const|let|var|function|class|import)\s+(?:require|module|exports)\b/;
const REQUIRE = /\brequire\s*\(\s*(["'])([^"'\n]+)\1\s*\)/g;
const EXPORTED = /\bexports\.([\w$]+)\s*=|\bmodule\.exports\s*=\s*\{([^{}]*)/g;

/** Hoisted, so that two files which require each other can both reach it. */
const MODULE = "__vecgradeModule";

/** Lets a module's `import` statements see what it put in `module.exports`. */
function exportStatements(code: string): string {
  const bare = withoutProse(code);
  const named = [...bare.matchAll(EXPORTED)].flatMap(([, one, list]) => (one ?? list).match(/\b[a-z_][\w$]*/gi) ?? []);
  if (/\bexport\b/.test(bare)) return "";
  const lines = [...new Set(named)]
    .filter((name) => name !== "default")
    .map((name, i) => `const ${MODULE}${i} = module.exports?.${name}; export { ${MODULE}${i} as ${name} };`);
  return `export default module.exports; ${lines.join(" ")}`;
}

/** Each `require` of a plain string becomes an import. Any other throws when it is reached. */
function commonJsScope(code: string, canImport: (specifier: string) => boolean): string {
  const required = new Set([...withoutComments(code).matchAll(REQUIRE)].map((match) => match[2]));
  const specifiers = [...required].filter(canImport).map((specifier) => JSON.stringify(specifier));
  return `${specifiers.map((specifier, i) => `import * as __vecgradeImport${i} from ${specifier};`).join(" ")}
    export function ${MODULE}() { return ${MODULE}.value ??= { exports: {} }; }
    var module = ${MODULE}(), exports = module.exports, require = (name) => {
      const found = { __proto__: null, ${specifiers.map((specifier, i) => `${specifier}: __vecgradeImport${i}`)} }[name];
      if (!found) throw new Error('"' + name + '" cannot be imported. Only the course library and your own source files can be.');
      return found.${MODULE} && "default" in found ? found.${MODULE}().exports : found;
    };`;
}

/** Adds what Node gives each file, if this one asks for it: `import.meta`, or `require`, `module` and `exports`. */
export function withNodeScope(file: string, plain: Transpiled, canImport: (specifier: string) => boolean): Transpiled {
  const { code, locate } = plain;
  const isCommonJs = USES_COMMONJS.test(code) && USES_COMMONJS.test(withoutComments(code)) && !OWN_NAME.test(code);
  if (!isCommonJs && !code.includes("import.meta")) return plain;
  const filename = `/${file}`;
  const meta = { url: `file://${filename}`, filename, dirname: posix.dirname(filename), main: false };
  const scope = `globalThis.Object.assign(import.meta, ${JSON.stringify(meta)}); ${isCommonJs ? commonJsScope(code, canImport) : ""}`;
  return {
    code: `${scope.replaceAll("\n", "")}\n${code.replace(/^#!/, "//")}\n;${isCommonJs ? exportStatements(code) : ""}`,
    locate: (line, column) => (line > 1 ? locate(line - 1, column) : undefined),
  };
}
