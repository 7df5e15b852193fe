// An answer that differs from one that passed only in layout, comments and types would do just the same, so it is not run.
import type { Allowance, Program, Sources } from "@vecgrade/sandbox";
import type { Course, Exercise } from "./course/course.ts";
import { needsOf } from "./course/define.ts";
import type { ExerciseReport } from "./report/schema.ts";

type Pass = Pick<ExerciseReport, "checks" | "curve">;

/** `ticks` is the fuel that the checks used. Without it, the pass is for the very same text. */
export type KeptPass = [key: string, pass: Pass, ticks?: number];

/** Layout moves the fuel by a few steps, so a pass counts for other layouts only if it used at most this share. */
const SAFE_SHARE = 0.9;

/** An answer that has been loaded. */
interface Answer {
  program: Program;
  sources: Sources;
  file: string;
  allowance: Allowance;
  /** Any options that change the report. */
  options: unknown;
}

/** Syntax rules, types and students' tests are judged from the text, and growth from fuel. */
const isJudgedByText = ({ definition }: Exercise): boolean =>
  Object.values(definition.checks).some((check) => ("run" in check ? check.sizes : !("test" in check)));

/** Types may come from files that are never loaded. */
function unloadedText({ definition }: Exercise, { sources: { files }, file }: Answer): unknown {
  const hasTypeChecks = Object.values(definition.checks).some((check) => "accepts" in check);
  return hasTypeChecks && /["'`]\.\.?["'`/]/.test(files[file]) && files;
}

/** The latest answers to have passed. It holds only their hashes and their reports. */
export class KnownPasses {
  private readonly passes: Map<string, KeptPass>;

  constructor(
    private readonly most: number,
    kept: KeptPass[] = [],
  ) {
    this.passes = new Map(kept.map((each) => [each[0], each]));
  }

  /** From the least recently used. */
  get kept(): KeptPass[] {
    return [...this.passes.values()];
  }

  /** The report of an earlier answer like this one, or else what `mark` gives. */
  async reportOn(course: Course, exercise: Exercise, answer: Answer, mark: () => Promise<Pass>): Promise<Pass> {
    const { program, allowance, options } = answer;
    const { code } = program;
    if (!code || exercise.readsOutside) return mark();
    const { createHash } = await import("node:crypto");
    // On hidden data, what a check still waits for depends on how this answer did on public data.
    const needs = Object.values(exercise.definition.checks).map(needsOf);
    const setting = JSON.stringify([await course.fingerprint(exercise.id), exercise.hash, needs, options]);
    const keyOf = (text: string): string => createHash("sha256").update(setting).update(text).digest("base64");
    const ofText = keyOf(JSON.stringify([code.text(), unloadedText(exercise, answer)]));
    const ofSyntax = isJudgedByText(exercise) || code.dependsOn ? undefined : keyOf(code.syntax());
    const before = allowance.ticks;

    const known = this.passes.get(ofText) ?? this.passes.get(ofSyntax ?? "");
    if (known && (known[2] ?? 0) <= SAFE_SHARE * before) return structuredClone(this.keep(known));

    const marked = await mark();
    if (!marked.checks.every(({ status }) => status === "passed") || code.dependsOn === "other files") return marked;
    const isForAnyLayout = ofSyntax && !code.dependsOn && allowance.largestShare <= SAFE_SHARE;
    const pass = structuredClone(marked);
    this.keep(isForAnyLayout ? [ofSyntax, pass, before - allowance.ticks] : [ofText, pass]);
    return marked;
  }

  private keep(entry: KeptPass): Pass {
    const { passes } = this;
    passes.delete(entry[0]);
    passes.set(entry[0], entry);
    if (passes.size > this.most) passes.delete(passes.keys().next().value as string);
    return entry[1];
  }
}
