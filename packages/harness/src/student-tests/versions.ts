// The right and faulty versions that students' tests run against. They have a sandbox of their own, apart from the
// tests, so only the contents of arguments and results ever pass between the two. No source, name, stack or fuel of a
// version can be seen, and a test that asks for endless work is stopped like any other code.
import { type Program, readAsset, Sandbox } from "@vecgrade/sandbox";
import { TESTED_MODULE } from "./tested-import.ts";

/** The global list in which the tested module notes its branches. */
export const BRANCH_NOTES = "__vecgradeBranches";

/** The CommonJS that versions are made of. */
export interface VersionCode {
  library: Record<string, string>;
  checks: string;
  tested: string;
}

/** A version, by its check and its place there. The given module has neither. */
export interface VersionName {
  check?: string;
  index?: number;
}

/** Only the checks' fields are wanted, so the authoring API need be no more than this. */
const AUTHORING = `
  const builder = new Proxy(() => {}, {
    get: (_, name) => (name === "passes" || name === "catches" ? (...list) => ({ [name]: list }) : () => builder),
  });
  const plain = { defineExercise: (exercise) => exercise, rows: (...list) => list };
  const authoring = new Proxy(plain, { get: (_, name) => plain[name] ?? (() => builder) });`;

function versionsModule({ library, checks, tested }: VersionCode): string {
  const loader = (code: string): string => `load((module, require) => { "use strict"; ${code}\n})`;
  const modules = Object.entries(library).map(([name, code]) => `${JSON.stringify(name)}: ${loader(code)}`);
  return `${AUTHORING}
    const notes = (globalThis.${BRANCH_NOTES} = []);
    let modules = {};
    function load(body) {
      const module = { exports: {} };
      body(module, (name) => modules[name] ?? authoring);
      return module.exports;
    }
    const { Provider, followTheTests, maskErrors } = ${loader(readAsset("guest-provider.js").toString())};
    maskErrors();
    followTheTests();
    modules = { ${modules} };
    const given = (modules["${TESTED_MODULE}"] = ${loader(tested)});
    const { checks } = ${loader(checks)}.default;
    let provider;
    module.exports = {
      choose({ check, index }, shape, callOther) {
        const versions = check === undefined ? [] : [checks[check].passes ?? checks[check].catches].flat();
        provider = new Provider(shape, given, versions[index], callOther);
      },
      answer: (request) => provider.answer(request),
      callOwn: (id, message) => provider.callOwn(id, message),
      // The branches taken since the last look.
      branches: () => notes.splice(0).flatMap((_, index) => index),
    };`;
}

const loaded = new WeakMap<VersionCode, Promise<Program>>();

/** It exports `choose(name, shape, callOther)`, `answer(request)`, `callOwn(id, message)` and `branches()`. */
export function loadVersions(code: VersionCode): Promise<Program> {
  const files = { "versions.js": 'export * from "versions";' };
  const program =
    loaded.get(code) ??
    Sandbox.create({ versions: versionsModule(code) }).then((sandbox) => sandbox.load({ files }, "versions.js"));
  loaded.set(code, program);
  return program;
}
