// `describe`, `it` and the hooks of Vitest and Jest. Vitest's own runner needs its worker and real timers, and so can
// neither run inside the sandbox nor stop after each test. This file imports nothing, so it runs on both sides.

type Body = (...args: unknown[]) => unknown;
type HookName = "beforeAll" | "afterAll" | "beforeEach" | "afterEach";

interface Titled {
  /** With the values of an `each` row filled in. */
  title: string;
  /** The title as it was given. */
  template: string;
  /** Which row of an `each` this is, from 1. */
  row?: number;
}

interface Flags {
  skip?: boolean;
  only?: boolean;
  fails?: boolean;
}

interface Group extends Titled, Flags {
  parent?: Group;
  hooks: Record<HookName, Body[]>;
  members: (Declared | Group)[];
  body: Body;
}

type Declared = Titled & Flags & { body: Body };

export interface Test extends Declared {
  /** The file, and then each `describe` around the test. */
  groups: Group[];
}

class Skipped extends Error {}

const textOf = (value: unknown): string =>
  typeof value === "object" && value !== null ? (JSON.stringify(value) ?? "") : String(value);

function fillIn(template: string, row: unknown[], index: number): string {
  const left = [...row];
  return template.replace(/%[sdifjoOp#$%]|\$[\w.]*\w/g, (mark) => {
    if (mark === "%%") return "%";
    if (mark === "%#" || mark === "%$") return String(mark === "%#" ? index : index + 1);
    try {
      if (mark[0] === "%") return left.length > 0 ? textOf(left.shift()) : mark;
      const path = mark.slice(1).split(".");
      const from = /^\d+$/.test(path[0]) ? row : Object(row[0]);
      return path[0] in from ? textOf(path.reduce((value, key) => Object(value)[key], from)) : mark;
    } catch {
      // JSON cannot hold every value.
      return mark;
    }
  });
}

/** A table given as a list, or as a template whose first line names the columns. */
function rowsOf(table: unknown[], cells: unknown[]): unknown[] {
  if (!("raw" in table)) return table;
  const columns = String(table[0]).replace(/\s/g, "").split("|");
  return Array.from({ length: cells.length / columns.length }, (_, row) =>
    Object.fromEntries(columns.map((name, column) => [name, cells[row * columns.length + column]])),
  );
}

/**
 * Jest passes a callback where Vitest passes a context. A parameter is the callback if it is called, or is passed on
 * under a name that says so.
 */
function takesDone(body: Body, position: number): boolean {
  const [head, listed, lone] = /^(?:async\s*)?(?:(?:function\b[^(]*)?\(([^)]*)\)|([\w$]+)\s*=>)/.exec(String(body)) ?? [
    "",
  ];
  const name = (listed ?? lone ?? "").split(",")[position]?.trim().replaceAll("$", "\\$");
  if (!name || !/^[\w\\$]+$/.test(name)) return false;
  // A bundler adds a number to a name that is taken.
  const isNamedSo = /^(done|cb|callback|next|finish(ed)?|end)\d*$/.test(name);
  return new RegExp(`(?<![\\w$.])${name}${isNamedSo ? "(?![\\w$])" : "\\s*\\("}`).test(String(body).slice(head.length));
}

/** `describe` or `it`, with the modifiers that can be chained onto it. */
function chainable(add: (declared: Declared) => void, flags: Flags = {}): Body {
  const titleOf = (title: unknown): string => (typeof title === "function" ? title.name : String(title));
  function declare(titled: Titled, rest: unknown[], bind = (body: Body): Body => body): void {
    const body = rest.find((arg) => typeof arg === "function") as Body | undefined;
    const { skip, todo, only, fails } = Object(rest.find((arg) => typeof arg === "object"));
    const given = { skip: flags.skip || skip || todo || !body, only: flags.only || only, fails: flags.fails || fails };
    add({ ...titled, ...given, body: bind(body ?? (() => {})) });
  }
  const each =
    (spreads: boolean) =>
    (table: unknown[], ...cells: unknown[]) =>
    (title: unknown, ...rest: unknown[]): void => {
      const rows = rowsOf(table, cells);
      const areLists = rows.every(Array.isArray);
      for (const [index, row] of rows.entries()) {
        const template = titleOf(title);
        const titled = { template, title: fillIn(template, Array.isArray(row) ? row : [row], index), row: index + 1 };
        const args = spreads && areLists ? (row as unknown[]) : [row];
        declare(titled, rest, (body) => {
          if (!spreads) return (...given) => body(row, given[0]);
          return body.length > args.length && takesDone(body, args.length)
            ? (done) => body(...args, (error?: unknown) => (done as Body)(error))
            : () => body(...args);
        });
      }
    };
  const withFlags = (more: Flags): Body => chainable(add, { ...flags, ...more });
  const modifiers: Record<string, () => unknown> = {
    each: () => each(true),
    for: () => each(false),
    skip: () => withFlags({ skip: true }),
    todo: () => withFlags({ skip: true }),
    only: () => withFlags({ only: true }),
    fails: () => withFlags({ fails: true }),
    failing: () => withFlags({ fails: true }),
    concurrent: () => withFlags({}),
    sequential: () => withFlags({}),
    skipIf: () => (condition: unknown) => withFlags(condition ? { skip: true } : {}),
    runIf: () => (condition: unknown) => withFlags(condition ? {} : { skip: true }),
  };
  const plain: Body = (title, ...rest) => declare({ title: titleOf(title), template: titleOf(title) }, rest);
  for (const [key, get] of Object.entries(modifiers)) Object.defineProperty(plain, key, { get });
  return plain;
}

function invoke(body: Body, context: object): unknown {
  if (!takesDone(body, 0)) return body(context);
  return new Promise<void>((resolve, reject) => {
    const done = (error?: unknown): void => (error ? reject(error) : resolve());
    Promise.resolve(body(Object.assign(done, { fail: reject }))).catch(reject);
  });
}

function groupOf(declared: Declared, parent?: Group): Group {
  return { ...declared, parent, members: [], hooks: { beforeAll: [], afterAll: [], beforeEach: [], afterEach: [] } };
}

/** One run of one test file. Evaluate the file with `api`, then `collect` its tests and `run` them in order. */
export class Suite {
  private readonly file = groupOf({ title: "", template: "", body: () => {} });
  private current = this.file;
  /** The groups whose `beforeAll` hooks have run, each with the error that they threw, if any. */
  private readonly entered = new Map<Group, unknown[]>();
  private onFinished: Body[] = [];

  readonly api: Record<string, unknown>;

  /** `refuse` throws for a part of Vitest that is not provided. */
  constructor(refuse: (feature: string) => never) {
    const addGroup = (declared: Declared): void => void this.current.members.push(groupOf(declared, this.current));
    const addTest = (declared: Declared): void => void this.current.members.push(declared);
    const [describe, it] = [chainable(addGroup), chainable(addTest)];
    const [xit, fit] = [chainable(addTest, { skip: true }), chainable(addTest, { only: true })];
    Object.assign(it, { extend: () => refuse("test.extend") });
    const hook = (name: HookName) => (body: Body) => void this.current.hooks[name].push(body);
    this.api = {
      ...{ describe, suite: describe, it, test: it, xit, xtest: xit, fit },
      xdescribe: chainable(addGroup, { skip: true }),
      fdescribe: chainable(addGroup, { only: true }),
      ...{ beforeAll: hook("beforeAll"), afterAll: hook("afterAll") },
      ...{ beforeEach: hook("beforeEach"), afterEach: hook("afterEach") },
      onTestFinished: (body: Body) => void this.onFinished.push(body),
    };
  }

  /** The tests that are not skipped. As in Vitest, the body of a `describe` runs after the code around it. */
  async collect(): Promise<Test[]> {
    const tests: Test[] = [];
    const visit = async (group: Group, outer: Group[]): Promise<void> => {
      const groups = [...outer, group];
      this.current = group;
      await group.body(this.api.test);
      for (const member of group.members) {
        if (member.skip) continue;
        if ("members" in member) await visit(member, groups);
        else tests.push({ ...member, groups, only: member.only || groups.some(({ only }) => only) });
      }
    };
    await visit(this.file, []);
    return tests.some(({ only }) => only) ? tests.filter(({ only }) => only) : tests;
  }

  /**
   * Runs a test with its hooks, and rejects with the first error. `next` is the test that will follow, which says
   * whose `afterAll` hooks are due. `context` is added to what the test is passed.
   */
  async run(test: Test, next?: Test, context: object = {}): Promise<"passed" | "skipped"> {
    const errors: unknown[] = [];
    const skip = (condition: unknown = true): void => {
      if (condition) throw new Skipped();
    };
    const given = { task: { name: test.title }, skip, onTestFinished: this.api.onTestFinished, ...context };
    const attempt = async (body: Body, failures = errors): Promise<unknown> => {
      try {
        return await invoke(body, given);
      } catch (error) {
        failures.push(error);
      }
    };
    const setUp = async (hooks: Body[], cleanUps: Body[], failures = errors): Promise<void> => {
      for (const hook of hooks) {
        const cleanUp = failures.length === 0 && (await attempt(hook, failures));
        if (typeof cleanUp === "function") cleanUps.unshift(cleanUp as Body);
      }
    };
    const tearDown = async (hooks: Body[]): Promise<void> => {
      for (const hook of hooks.toReversed()) await attempt(hook);
    };

    for (const group of test.groups) {
      if (!this.entered.has(group)) {
        this.entered.set(group, [...errors]);
        await setUp(group.hooks.beforeAll, group.hooks.afterAll, this.entered.get(group));
      }
      errors.push(...(this.entered.get(group) ?? []));
    }
    if (errors.length === 0) {
      this.onFinished = [];
      const hooksOf = (name: HookName): Body[] => test.groups.flatMap(({ hooks }) => hooks[name]);
      await setUp(hooksOf("beforeEach"), this.onFinished);
      if (errors.length === 0) await attempt(test.body);
      await tearDown([...this.onFinished, ...hooksOf("afterEach")]);
      if (test.fails && errors.splice(0).length === 0) errors.push(new Error("The test was expected to fail"));
    }
    await tearDown(test.groups.flatMap((group) => (next?.groups.includes(group) ? [] : group.hooks.afterAll)));

    if (errors[0] instanceof Skipped) return "skipped";
    if (errors.length > 0) throw errors[0];
    return "passed";
  }
}
