// Results that would be right for slightly different arguments. A handout has no reference to run on those, so it is
// done the other way round: the student's code is given arguments that make up for the slip, and must then pass.
import type { Program } from "@vecgrade/sandbox";
import { takesWork } from "../check/near-miss.ts";
import type { Case } from "../check/trial.ts";
import { type OpenCheck, QUICK_CALL } from "./open-checks.ts";
import type { Relation } from "./relations.ts";

interface Slip {
  kind: string;
  /** How the code behaves. */
  asIf: string;
  makeUp(args: unknown[]): unknown[];
}

type Change = [kind: string, asIf: string, makeUp: (x: number) => number];

const COUNTS: Change[] = [
  ["one more", "one more", (x) => x - 1],
  ["one less", "one less", (x) => x + 1],
];
const RATES: Change[] = [
  ["negated", "negated", (x) => -x],
  ["doubled", "twice as large", (x) => x / 2],
  ["halved", "half as large", (x) => 2 * x],
];

function slipsOfOne(values: unknown[], position: number, name: string): Slip[] {
  const slip = (kind: string, asIf: string, change: (arg: never) => unknown): Slip => ({
    kind: `argument ${position + 1} ${kind}`,
    asIf,
    makeUp: (args) => args.map((arg, i) => (i === position ? change(arg as never) : arg)),
  });
  if (values.every((value) => typeof value === "number")) {
    const changes = values.every(Number.isInteger) ? [...COUNTS, ...RATES] : RATES;
    return changes.map(([kind, asIf, makeUp]) => slip(kind, `\`${name}\` were ${asIf}`, makeUp));
  }
  if (!values.every((value) => typeof value === "function")) return [];
  return COUNTS.map(([kind, asIf, makeUp]) =>
    slip(
      `asked for ${kind}`,
      `\`${name}\` were called with a number that is ${asIf}`,
      (f: (...args: unknown[]) => unknown) =>
        (x: number, ...rest: unknown[]) =>
          f(makeUp(x), ...rest),
    ),
  );
}

/** Lists that are as long as one another in every case are taken to go together, as `X` and `y` do. */
function slipsOfLists(calls: unknown[][], names: string[]): Slip[] {
  const lengthsAt = (i: number): string | false =>
    calls.every((args) => Array.isArray(args[i])) && calls.map((args) => (args[i] as unknown[]).length).join();
  return [...new Set(names.map((_, i) => lengthsAt(i)))].flatMap((lengths) => {
    const together = [...names.keys()].filter((i) => lengths && lengthsAt(i) === lengths);
    if (together.length === 0) return [];
    const padded =
      (pad: (list: unknown[]) => unknown[]) =>
      (args: unknown[]): unknown[] =>
        args.map((arg, i) => (together.includes(i) && Array.isArray(arg) ? pad(arg) : arg));
    const [first] = together;
    return [
      {
        kind: `argument ${first + 1} without its last`,
        asIf: `the last entry of \`${names[first]}\` were not there`,
        makeUp: padded((list) => [...list, ...list.slice(-1)]),
      },
      {
        kind: `argument ${first + 1} without its first`,
        asIf: `the first entry of \`${names[first]}\` were not there`,
        makeUp: padded((list) => [...list.slice(0, 1), ...list]),
      },
    ];
  });
}

function swaps(names: string[]): Slip[] {
  return names.slice(1).map((name, i) => ({
    kind: `arguments ${i + 1} and ${i + 2} swapped`,
    asIf: `\`${names[i]}\` and \`${name}\` had changed places`,
    makeUp: (args) => args.toSpliced(i, 2, args[i + 1], args[i]),
  }));
}

/** A check, and its cases on the code as it stands. */
export interface CheckedCases {
  open: OpenCheck;
  cases: Case[];
}

/** The checks all call one function, and `parameters` are the student's names for its own. */
export async function misreadArgument(
  checks: CheckedCases[],
  program: Program,
  parameters: string[],
): Promise<Relation | undefined> {
  const [{ cases }] = checks;
  if (!takesWork(cases)) return undefined;
  const calls = cases.flatMap(({ observation }) => observation.calls.slice(0, 1).map(({ args }) => args));
  const names = parameters.slice(0, Math.min(...calls.map((args) => args.length)));
  const slips = [
    ...names.flatMap((name, i) =>
      slipsOfOne(
        calls.map((args) => args[i]),
        i,
        name,
      ),
    ),
    ...slipsOfLists(calls, names),
    ...swaps(names),
  ];
  async function fits({ makeUp }: Slip): Promise<boolean> {
    for (const { open, cases } of checks) {
      // A default cannot be made up for.
      const given = cases.filter(({ observation }) =>
        observation.calls.every(({ args }) => args.length >= names.length),
      );
      const only = given.map(({ index }) => index);
      if (!(await open.passes(program, { fuel: QUICK_CALL, only, alter: makeUp }))) return false;
    }
    return true;
  }
  const fitting: Slip[] = [];
  for (const slip of slips) if (await fits(slip)) fitting.push(slip);
  return fitting.length === 1
    ? { kind: fitting[0].kind, sentence: `The code behaves as if ${fitting[0].asIf}.` }
    : undefined;
}
