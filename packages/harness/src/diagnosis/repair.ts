// What a repair of one failed check has to achieve. search.ts looks for it.
import type { Program, SyntaxNode } from "@vecgrade/sandbox";
import { type Code, candidateEdits, type Edit, type Hints, type Loader, type Sighting } from "@vecgrade/sandbox/edits";
import { compare } from "../check/compare.ts";
import { type Case, isFailure, ranOutOfFuel } from "../check/trial.ts";
import { unwrittenIn } from "../report/example.ts";
import { effectOn } from "./bearings.ts";
import { finished, type OpenCheck, QUICK_CALL } from "./open-checks.ts";
import { findRepair, type Repair } from "./search.ts";

/** In ticks. Right code may take longer than the wrong code did. */
const EDITED_CALL = 2 * QUICK_CALL;
/** In ticks: what a search may spend on runs before an edit passes. Most repairs are found in a third of it. */
const [SEARCH, SHORT_SEARCH] = [55, 25];
/** An edit is this much less likely in a line that came with the stub, or in a function that passes its own checks. */
const TRUSTED_COST = 1.5;

const indicesOf = (cases: Case[]): number[] => cases.map(({ index }) => index);

/** Signs and short texts in the failing example, any of which the code may have misspelt. */
function constantsIn({ observation, expected }: Case): unknown[] {
  const leaves = [expected, observation.calls.map(({ args }) => args)]
    .flat(5)
    .filter((leaf) => typeof leaf === "string")
    .slice(0, 50);
  const signs = leaves.flatMap((text) => text.slice(0, 100).match(/[^\p{L}\d]/gu) ?? []);
  return [...new Set([...signs, ...leaves.filter((text) => text.length < 20)])];
}

function gapIn({ observation: { outcome }, expected }: Case): Hints["gap"] {
  const { difference } = outcome.kind === "observed" ? compare(outcome.value, expected) : {};
  const gap = [difference?.actual, difference?.expected];
  return gap.every(Number.isFinite) ? (gap as [number, number]) : undefined;
}

function isInStub({ tree: { code } }: Code, node: SyntaxNode, stub: string): boolean {
  const start = code.lastIndexOf("\n", node.start) + 1;
  const [line] = code.slice(start, start + 200).split("\n", 1);
  return stub.includes(line.trim());
}

/** Finds the repairs of one answer. One repair often mends several checks. */
export class Repairer {
  private readonly repairs: Repair[] = [];
  /** The exports for which no repair was found. Another check that runs one of them would find none either. */
  private readonly beyondRepair = new Set<unknown>();
  /** A check that has turned one edit down is likely to turn down the next, and is asked first. */
  private readonly objectors = new Set<OpenCheck>();
  private readonly trusted = new Map<SyntaxNode, boolean>();

  constructor(
    private readonly loader: Required<Loader>,
    private readonly plain: Program,
    private readonly suite: OpenCheck[],
    private readonly stub: string,
    /** The exports whose own checks all pass. */
    private readonly sound: Set<unknown>,
  ) {}

  /** A repair that was found for an earlier check, and mends this one too. */
  async knownRepair(open: OpenCheck): Promise<Edit | undefined> {
    for (const { edit, program } of this.repairs) {
      if (await open.passes(program, { fuel: EDITED_CALL, only: indicesOf((await open.baseline(this.plain)).cases) }))
        return edit;
    }
    return undefined;
  }

  /** `watch` says what the code does in a case. A fault that already `hasPlace` gets a shorter search. */
  async repair(
    open: OpenCheck,
    hasPlace: boolean,
    watch: (failed: Case) => Promise<Sighting | undefined>,
  ): Promise<Edit | undefined> {
    const trial = await open.baseline(this.plain);
    const wrong = trial.cases.find((each) => open.hasWrongResult(each));
    const failed = wrong ?? (trial.cases.find(isFailure) as Case);
    const isEndless = ranOutOfFuel(failed);
    const own = { fuel: EDITED_CALL, only: isEndless ? open.cases : indicesOf(finished(trial)) };
    const isHopeless = (names: unknown[]): boolean => names.some((name) => this.beyondRepair.has(name));
    const sighting = !isHopeless(open.called) && (await watch(failed));
    if (!sighting) return undefined;
    if (wrong && trial.cases.some(({ observation }) => observation.changed)) {
      for (const each of this.suite) each.allowsChanges = true;
    }

    const ran = new Set([...open.called, ...sighting.traces.map(({ probe }) => probe.code.ownerOf(probe.node))]);
    if (isHopeless([...ran])) return undefined;
    const alone = isEndless ? undefined : await open.run(this.plain, { fuel: QUICK_CALL, only: [failed.index] });
    // Code that keeps state fails only after the earlier cases.
    const keepsState = alone?.cases.every((each) => !open.fails(each));
    const first = keepsState
      ? { fuel: 1 + 4 * trial.fuel.peak, only: own.only }
      : { fuel: alone ? 1 + 4 * alone.fuel.peak : 2, only: [failed.index] };
    const before = alone?.cases[0] ?? failed;
    const edits = candidateEdits(sighting, { constants: constantsIn(failed), gap: gapIn(failed) })
      // Many edits stop a change to an argument, and only a copy does so for the right reason.
      .filter(({ kind }) => wrong || kind === "alias")
      .map((edit) => (this.isTrusted(edit) ? { ...edit, cost: edit.cost + TRUSTED_COST } : edit));
    const repair = await findRepair(this.loader, edits, {
      async tryFirstCase(program) {
        const { cases } = await open.run(program, first);
        const failure = cases.find((each) => open.fails(each));
        if (failure) return keepsState ? "unknown" : effectOn(before, failure);
        return cases.length === first.only.length ? "passes" : "unknown";
      },
      fuel: hasPlace ? SHORT_SEARCH : SEARCH,
      turns: first.only.length * (isEndless ? 1000 : 200 + sighting.size),
      passesCheck: (program) => open.passes(program, own),
      passesOthers: (program) => this.confirms(program, open, ran),
    });
    if (repair) this.repairs.push(repair);
    else for (const name of open.called) this.beyondRepair.add(name);
    return repair?.edit;
  }

  private isTrusted({ code, changes: [{ node }] }: Edit): boolean {
    const isTrusted = this.trusted.get(node) ?? (isInStub(code, node, this.stub) || this.sound.has(code.ownerOf(node)));
    this.trusted.set(node, isTrusted);
    return isTrusted;
  }

  /** An edit must keep what passes, and mend every check of the functions that `ran`, or it only hides their fault. */
  private async confirms(program: Program, mended: OpenCheck, ran: Set<unknown>): Promise<boolean> {
    for (const other of new Set([...this.objectors, ...this.suite])) {
      if (other === mended) continue;
      const cases = finished(await other.baseline(this.plain));
      const isSameCode =
        other.called.every((name) => ran.has(name)) && !cases.some(({ observation }) => unwrittenIn(observation));
      const only = indicesOf(isSameCode || !cases.some(isFailure) ? cases : []);
      if (await other.passes(program, { fuel: EDITED_CALL, only })) continue;
      this.objectors.add(other);
      return false;
    }
    return true;
  }
}
