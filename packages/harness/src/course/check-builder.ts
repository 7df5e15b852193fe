// The short forms of a check. Each stands for a plain object that could have been written out.
import type { Random } from "../check/random.ts";
import { printAs } from "../report/show.ts";
import { drawn, examples, type RunOn, type ShortCheck } from "./define.ts";
import type { Mistake, RunCheck, SyntaxCheck, TypeCases, TypeCheck } from "./definition.ts";

/** The fields of a check that have no method of their own, such as `cases`, `tolerance` and `fuel`. */
export type CheckSettings = Omit<RunCheck, "points" | "public" | "run" | "sizes">;

/** A check that does not yet say what it does. End it with `run`, or another method that gives a check. */
export class CheckBuilder {
  constructor(private readonly fields: Omit<RunCheck, "run"> & { hiddenPoints?: number }) {}

  /**
   * Skips the check, for 0 points, until each of these earlier checks passes or is a near miss.
   * @example
   * hiddenCheck(1).needs("three values").run((s) => s.mean([0.5]))
   */
  needs(...names: string[]): CheckBuilder {
    return new CheckBuilder({ ...this.fields, needs: names });
  }

  /**
   * Adds a sentence to the message for a wrong result.
   * @example
   * publicCheck(1).explain("An empty list has a mean of 0.").run((s) => s.mean([]))
   */
  explain(sentence: string): CheckBuilder {
    return new CheckBuilder({ ...this.fields, explain: sentence });
  }

  /**
   * Runs a public check a second time, as a hidden one that draws from the secret seed and is worth these points.
   * @example
   * publicCheck(1).andHidden(3).run((s, random) => s.mean([random.int(1, 9), 4]))
   */
  andHidden(points: number): CheckBuilder {
    return new CheckBuilder({ ...this.fields, hiddenPoints: points });
  }

  /**
   * Calls the subject's exports, and returns what it observed.
   * @example
   * hiddenCheck(1).run((s, random) => s.mean([random.int(1, 9), 4]))
   */
  run<Exports>(run: RunCheck<Exports>["run"]): ShortCheck<Exports> {
    return () => ({ ...this.fields, run });
  }

  /**
   * Runs one case for each input in a list.
   * @example
   * publicCheck(1).examples([[5], [1, 2, 6]], (s, values) => s.mean(values))
   */
  examples<Exports, Input>(inputs: readonly Input[], run: RunOn<Exports, Input>): ShortCheck<Exports> {
    return this.run(examples(inputs, run));
  }

  /**
   * Runs each case on an input that is drawn for it.
   * @example
   * const pair = (random: Random) => [random.int(1, 9), random.int(10, 99)];
   * hiddenCheck(3).drawn(pair, (s, values) => s.mean(values))
   */
  drawn<Exports, Input>(draw: (random: Random) => Input, run: RunOn<Exports, Input>): ShortCheck<Exports> {
    return this.run(drawn(draw, run));
  }

  /**
   * Rules out some syntax in the whole file, or in one export and all that it uses.
   * @example
   * publicCheck(1).needs("three values").forbid("loops", "mean")
   */
  forbid(syntax: SyntaxCheck["forbid"], inExport?: string): SyntaxCheck {
    return { ...this.fields, forbid: syntax, in: inExport };
  }

  /**
   * Runs on an input of each size. The results must be right, and the cost must grow no faster than the solution's.
   * @example
   * hiddenCheck(2).growth((s, n) => s.hasRepeat(Array.from({ length: n }, (_, i) => i)))
   */
  growth<Exports>(
    run: RunOn<Exports, number>,
    sizes: [small: number, large: number] = [300, 6000],
  ): ShortCheck<Exports> {
    return () => ({ ...this.fields, sizes, run: examples(sizes, run) });
  }

  /**
   * Compiles code against the answer.
   * @example
   * publicCheck(1).types({
   *   setUp: 'import type { Pair } from "./pairs";',
   *   accepts: "const p: Pair<number> = [1, 2];",
   *   rejects: ["const p: Pair<number> = [1];", 'const p: Pair<number> = [1, "2"];'],
   * })
   */
  types(cases: TypeCases): TypeCheck {
    return { ...this.fields, ...cases };
  }

  /**
   * The student's tests must all pass on the `tested` module, and on each of these other right versions.
   * @example
   * hiddenCheck(2).passes({ mean: (values) => values.reduce((sum, x) => sum + x / values.length, 0) })
   */
  passes<Exports>(...versions: Mistake<NoInfer<Exports>>[]): ShortCheck<Exports> {
    return () => ({ ...this.fields, passes: versions });
  }

  /**
   * One of the student's tests must fail on each of these faulty versions. Each is worth an equal share.
   * @example
   * hiddenCheck(1).catches({ mean: (values) => mean(values.slice(1)) })
   */
  catches<Exports>(...versions: Mistake<NoInfer<Exports>>[]): ShortCheck<Exports> {
    return () => ({ ...this.fields, catches: versions });
  }

  /**
   * The student's tests must take this share of the branches of the `tested` module. Fewer earn in proportion.
   * @example
   * publicCheck(1).coverage(0.9)
   */
  coverage<Exports>(share = 1): ShortCheck<Exports> {
    return () => ({ ...this.fields, coverage: share });
  }
}

/**
 * A check that goes into handouts, and shows its inputs when it fails.
 * @example
 * "three values": publicCheck(1).run((s) => s.mean([1, 2, 6]))
 */
export function publicCheck(points: number, settings?: CheckSettings): CheckBuilder {
  return new CheckBuilder({ ...settings, points, public: true });
}

/**
 * A check whose code and inputs students never see.
 * @example
 * "any value": hiddenCheck(3, { cases: 4 }).run((s, random) => s.mean([random.decimal(-9, 9)]))
 */
export function hiddenCheck(points: number, settings?: CheckSettings): CheckBuilder {
  return new CheckBuilder({ ...settings, points, public: false });
}

/**
 * A matrix or a table that can stay on one line. Formatters give each inner list of `[[…], […]]` a line of its own.
 * @example
 * s.transpose(rows([1, 2], [3, 4]))
 */
export function rows<Row>(...list: Row[]): Row[] {
  return list;
}

/**
 * A function made from its JavaScript, so that examples print just what ran. One with a name is declared above the call.
 * @example
 * s.trainSgd(X, y, batches, fromCode(`(t) => ${lr} / (1 + t)`))
 */
export function fromCode<Made extends (...args: never[]) => unknown>(source: string): Made {
  const made: Made = new Function(`return (${source})`)();
  return made.name ? printAs(made.name, made, source) : printAs(source, made);
}

/**
 * What a call returns, or `"an error"` if it throws. Any error will do, so its words are left out.
 * @example
 * "an empty list is refused": publicCheck(1).run((s) => attempt(() => s.mean([])))
 */
export function attempt<Value>(call: () => Value): Value | "an error" {
  try {
    return call();
  } catch {
    return "an error";
  }
}
