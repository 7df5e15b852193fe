// Runs a student's test file against one version.
import { posix } from "node:path";
import { Allowance, Fault, type Location, type Program, type Session, type Sources } from "@vecgrade/sandbox";
import type { TestedModule } from "../check/baseline.ts";
import { showThrown } from "../report/show.ts";
import { idleExpectIn } from "./idle-expect.ts";
import type { VersionName } from "./versions.ts";

const DRIVER = "run-the-tests.js";

/** Stands where the tested module would be. It is the same whichever version is behind it. */
function standIn({ shape: { functions, constants, classes } }: TestedModule): string {
  const names = [...functions, ...constants, ...classes.map(({ name }) => name)].map((name) => JSON.stringify(name));
  const exports = names.map(
    (name, i) => `const export${i} = driver.tested[${name}]; export { export${i} as ${name} };`,
  );
  return `import { driver } from "vitest"; ${exports.join(" ")}`;
}

/** What the sandbox loads for a file of tests: a driver, which imports that file afresh in each run. */
export function testSources(sources: Sources, file: string, tested: TestedModule): { sources: Sources; entry: string } {
  const entry = posix.join(posix.dirname(file), DRIVER);
  const driver = `import { driver } from "vitest";
    const load = () => import(${JSON.stringify(`./${posix.basename(file)}`)});
    export const collect = (done, ...remote) => driver.collect(done, load, ...remote);
    export const { run, callOwn, latest } = driver;`;
  // An import of a file of that name means the tested module, wherever it points.
  const isTested = (path: string): boolean => posix.basename(path).replace(/js$/, "ts") === tested.file;
  const ours = (path: string): string | undefined =>
    path === entry ? driver : isTested(path) ? standIn(tested) : undefined;
  // Reading a file is how `grade watch` learns that it matters, so none is read before it is imported.
  const files = new Proxy(
    {},
    {
      get: (_, path: string) => ours(path) ?? sources.files[path],
      getOwnPropertyDescriptor: (_, path: string) =>
        ours(path) || Object.hasOwn(sources.files, path) ? { configurable: true } : undefined,
    },
  );
  return { sources: { ...sources, files, areTests: true }, entry };
}

/** How one test ended, or the loading of the file. */
export interface TestEnding {
  title?: string;
  status: "passed" | "skipped" | "failed" | "stopped";
  error?: string;
  fault?: Fault;
  location?: Location;
  /** Whether it called the version, and on the given module, the branches that it took. */
  called: boolean;
  /** Whether its last call of the version threw. */
  lastCallThrew?: boolean;
  branches: number[];
}

export interface TestRun {
  loading: TestEnding;
  /** In order, as far as they were run. */
  tests: TestEnding[];
  /** What the dearer side used: the tests or the version. */
  ticks: number;
  /** A sentence about an `expect` that checks nothing. It is looked for in the run on the given module. */
  idleExpect?: string;
}

export interface RunRequest {
  tests: Program;
  versions: Program;
  tested: TestedModule;
  version: VersionName;
  /** Only a failure on a right version is shown, and so worth locating. */
  isRight?: boolean;
  /** For the tests, and as much again for the version. */
  fuel: number;
  /** Asked after each test whether to stop there. */
  enough?(ending: TestEnding, index: number): boolean;
}

/** Lets one side call the functions that the other has sent it. */
const callsInto =
  (session: Session) =>
  (id: unknown, message: unknown): unknown =>
    session.call("callOwn", [id, message]).value;

async function runBetween(
  student: Session,
  version: Session,
  { tested, enough, ...request }: RunRequest,
): Promise<TestRun> {
  let [called, lastCallThrew] = [false, false];

  const isGiven = request.version.check === undefined;

  function relay(request: unknown[][]): unknown {
    // Every run reads the constants as it starts.
    called ||= request?.[0]?.[0] !== "get";
    const { value, threw } = version.call("answer", [request]);
    if (threw) throw new TypeError("This cannot be passed to or from the tested code");
    lastCallThrew = (value as [message: unknown, threw: boolean])[1];
    return value;
  }

  /** A test that catches errors cannot hide this. Its place, which is in the version, is left out. */
  function versionFault(): Fault | undefined {
    const { fault } = version;
    return fault instanceof Fault ? new Fault(fault.kind, fault.kind === "fuel" ? fault.detail : "") : undefined;
  }

  const ownPlace = (location?: Location): Location | undefined =>
    [DRIVER, tested.file].includes(posix.basename(location?.file ?? "")) ? undefined : location;

  /** Everything that the driver reports comes from the student's code, and may be anything. */
  async function step(name: string, args: unknown[]): Promise<TestEnding & { titles: string[] }> {
    [called, lastCallThrew] = [false, false];
    try {
      await student.settled(new Promise<void>((done) => student.call(name, [() => done(), ...args])));
      if (version.fault) throw version.fault;
      const { threw, value, locate } = student.call("latest", []);
      const latest = threw ? undefined : value;
      return {
        status: threw ? "failed" : latest === "skipped" ? latest : "passed",
        error: threw ? showThrown(value) : undefined,
        location: request.isRight ? ownPlace(locate?.()) : undefined,
        titles: Array.isArray(latest) ? latest.map((title) => (typeof title === "string" ? title : "")) : [],
        called,
        lastCallThrew,
        branches: isGiven ? (version.call("branches", []).value as number[]) : [],
      };
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      const fault = versionFault() ?? error;
      return { status: "stopped", fault, location: ownPlace(fault.location), titles: [], called, branches: [] };
    }
  }

  version.call("choose", [request.version, tested.shape, callsInto(student)]);
  const { titles, ...loading } = await step("collect", [tested.shape, relay, callsInto(version)]);
  const tests: TestEnding[] = [];
  for (const [index, title] of titles.entries()) {
    const ending = { ...(await step("run", [index])), title };
    tests.push(ending);
    if (ending.status === "stopped" || enough?.(ending, index)) break;
  }
  const idleExpect = isGiven ? idleExpectIn(student.loadedCode?.().flat() ?? []) : undefined;
  return { loading, tests, ticks: Math.max(student.fuel.used, version.fuel.used), idleExpect };
}

/** Both sides start from their state just after loading, so nothing is kept from one run to the next. */
export async function runTests(request: RunRequest): Promise<TestRun> {
  const { tests, versions, fuel } = request;
  const inTests = (version: Session): Promise<TestRun> =>
    tests.run((student) => runBetween(student, version, request), fuel, new Allowance(fuel));
  return versions.run(inTests, fuel, new Allowance(fuel));
}
