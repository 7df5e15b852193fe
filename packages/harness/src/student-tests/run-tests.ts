// Runs a student's test file against one version.
import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { Allowance, Fault, type Location, type Program, type Session, type Sources } from "@vecgrade/sandbox";
import type { TestedModule } from "../check/baseline.ts";
import { showThrown } from "../report/show.ts";
import type { VersionName } from "./versions.ts";

const DRIVER = "run-the-tests.js";

/** Stands where the tested module would be. It is the same whichever version is behind it. */
function standIn({ exports, functions }: TestedModule): string {
  const declarations = exports.map((name, i) => {
    const quoted = JSON.stringify(name);
    const value = functions.includes(name)
      ? `(...args) => call(${quoted}, args, export${i})`
      : `version.constants[${quoted}]`;
    return `const export${i} = ${value}; export { export${i} as ${quoted} };`;
  });
  return `import { controls } from "vitest";
    const { version } = controls;
    const isObject = (value) => typeof value === "object" && value !== null;
    // Makes the caller's own argument into what the version left of its copy.
    function update(own, left) {
      if (!isObject(own) || !isObject(left)) return left;
      if (own instanceof Map || own instanceof Set) {
        own.clear();
        left.forEach((value, key) => (own instanceof Map ? own.set(key, value) : own.add(value)));
        return own;
      }
      for (const key of Object.keys(own)) if (!(key in left)) delete own[key];
      if (Array.isArray(own) && own.length !== left.length) own.length = left.length;
      for (const key of Object.keys(left)) {
        const value = update(own[key], left[key]);
        if (!Object.is(value, own[key])) own[key] = value;
      }
      return own;
    }
    function call(name, args, caller) {
      const { value, threw, changed } = version.call(name, args);
      for (const [position, left] of changed) update(args[position], left);
      if (!threw) return value;
      if (!(value instanceof Error)) throw value;
      const Kind = globalThis[value.name]?.prototype instanceof Error ? globalThis[value.name] : Error;
      const error = Object.defineProperty(new Kind(value.message), "name", { value: value.name });
      Error.captureStackTrace(error, caller);
      throw error;
    }
    ${declarations.join("\n")}`;
}

/** What the sandbox loads for a file of tests: a driver, which imports that file afresh in each run. */
export function testSources(sources: Sources, file: string, tested: TestedModule): { sources: Sources; entry: string } {
  const entry = posix.join(posix.dirname(file), DRIVER);
  const driver = `import { controls } from "vitest";
    let failure;
    // A step ends by calling done. Then latest returns or throws what came of it.
    const step = (start) => (done, ...args) => {
      failure = undefined;
      start(...args).catch((error) => (failure = { error })).then(() => done());
    };
    export const collect = step(async (call, constants) => {
      controls.version = { call, constants };
      await import(${JSON.stringify(`./${posix.basename(file)}`)});
      await controls.collect();
    });
    export const run = step((index) => controls.run(index));
    export function latest() {
      if (failure) throw failure.error;
      return controls.latest;
    }`;
  // An import of a file of that name means the tested module, wherever it points.
  const isTested = (path: string): boolean => posix.basename(path).replace(/js$/, "ts") === tested.file;
  const ours = (path: string): string | undefined =>
    path === entry ? driver : isTested(path) ? standIn(tested) : undefined;
  // Reading a file is how `grade watch` learns that it matters, so none is read before it is imported.
  const files = new Proxy(sources.files, {
    get: (theirs, path: string) => ours(path) ?? theirs[path],
    getOwnPropertyDescriptor: (theirs, path: string) =>
      ours(path) ? { configurable: true } : Reflect.getOwnPropertyDescriptor(theirs, path),
  });
  return { sources: { ...sources, files, areTests: true }, entry };
}

/** How one test ended, or the loading of the file. */
export interface TestEnding {
  title?: string;
  status: "passed" | "skipped" | "failed" | "stopped";
  error?: string;
  fault?: Fault;
  location?: Location;
  /** Whether it called the version, and the branches of the given module that it took. */
  called: boolean;
  branches: number[];
}

export interface TestRun {
  loading: TestEnding;
  /** In order, as far as they were run. */
  tests: TestEnding[];
  /** What the dearer side used: the tests or the version. */
  ticks: number;
}

interface RunRequest {
  tests: Program;
  versions: Program;
  tested: TestedModule;
  version: VersionName;
  /** For the tests, and as much again for the version. */
  fuel: number;
  /** Asked after each test whether to stop there. */
  enough?(ending: TestEnding, index: number): boolean;
}

async function runBetween(
  student: Session,
  version: Session,
  { tested, enough, ...request }: RunRequest,
): Promise<TestRun> {
  let called = false;
  /** Kept here, so that a test which catches errors cannot hide it. */
  let versionFault: Fault | undefined;

  function callVersion(name: unknown, args: unknown): object {
    called = true;
    try {
      if (!tested.functions.includes(name as string) || !Array.isArray(args)) throw new Fault("unreadable");
      const { value, threw, args: left } = version.call("invoke", [name, args]);
      const changed = [...(left[1] as unknown[]).entries()].filter(([i, arg]) => !isDeepStrictEqual(arg, args[i]));
      return { value, threw, changed };
    } catch (error) {
      // Its place would be in the version.
      if (error instanceof Fault) versionFault ??= new Fault(error.kind, error.kind === "fuel" ? error.detail : "");
      throw new Error("The tested code was stopped");
    }
  }

  const ownPlace = (location?: Location): Location | undefined =>
    [DRIVER, tested.file].includes(posix.basename(location?.file ?? "")) ? undefined : location;

  /** Everything that the driver reports comes from the student's code, and may be anything. */
  async function step(name: string, args: unknown[]): Promise<TestEnding & { titles: string[] }> {
    called = false;
    try {
      await student.settled(new Promise<void>((done) => student.call(name, [() => done(), ...args])));
      if (versionFault) throw versionFault;
      const { threw, value, locate } = student.call("latest", []);
      const latest = threw ? undefined : value;
      return {
        status: threw ? "failed" : latest === "skipped" ? latest : "passed",
        error: threw ? showThrown(value) : undefined,
        location: ownPlace(locate?.()),
        titles: Array.isArray(latest) ? latest.map((title) => (typeof title === "string" ? title : "")) : [],
        called,
        branches: version.call("branches", []).value as number[],
      };
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      const fault = versionFault ?? error;
      return { status: "stopped", fault, location: ownPlace(fault.location), titles: [], called, branches: [] };
    }
  }

  version.call("choose", [request.version]);
  const constants = tested.exports.filter((name) => !tested.functions.includes(name));
  const values = Object.fromEntries(constants.map((name) => [name, version.call("constant", [name]).value]));
  const { titles, ...loading } = await step("collect", [callVersion, values]);
  const tests: TestEnding[] = [];
  for (const [index, title] of titles.entries()) {
    const ending = { ...(await step("run", [index])), title };
    tests.push(ending);
    if (ending.status === "stopped" || enough?.(ending, index)) break;
  }
  return { loading, tests, ticks: Math.max(student.fuel.used, version.fuel.used) };
}

/** Both sides start from their state just after loading, so nothing is kept from one run to the next. */
export async function runTests(request: RunRequest): Promise<TestRun> {
  const { tests, versions, fuel } = request;
  const inTests = (version: Session): Promise<TestRun> =>
    tests.run((student) => runBetween(student, version, request), fuel, new Allowance(fuel));
  return versions.run(inTests, fuel, new Allowance(fuel));
}
