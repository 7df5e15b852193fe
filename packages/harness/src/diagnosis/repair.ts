// What a repair of one failed check has to achieve. search.ts looks for it.
import type { Program } from "@vecgrade/sandbox";
import { candidateEdits, type Edit, type Loader, type Sighting } from "@vecgrade/sandbox/edits";
import { type Case, isFailure, ranOutOfFuel } from "../check/trial.ts";
import { unwrittenIn } from "../report/example.ts";
import { finished, type OpenCheck, QUICK_CALL } from "./open-checks.ts";
import { findRepair, type Repair } from "./search.ts";

/** In ticks. Right code may take longer than the wrong code did. */
const EDITED_CALL = 2 * QUICK_CALL;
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

function isGiven(edit: Edit, stub: string): boolean {
  const { code } = edit.code.tree;
  const start = code.lastIndexOf("\n", edit.changes[0].node.start) + 1;
  const [line] = code.slice(start, start + 200).split("\n", 1);
  return stub.includes(line.trim());
}

/** Finds the repairs of one answer. One repair often mends several checks. */
export class Repairer {
  private readonly repairs: Repair[] = [];
  /** The exports for which no repair was found. Another check of the same ones would find none either. */
  private readonly beyondRepair = new Set<string>();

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

  /** `watch` says what the code does in a case. */
  async repair(open: OpenCheck, watch: (failed: Case) => Promise<Sighting | undefined>): Promise<Edit | undefined> {
    const trial = await open.baseline(this.plain);
    const wrong = trial.cases.find((each) => open.hasWrongResult(each));
    const failed = wrong ?? (trial.cases.find(isFailure) as Case);
    const isEndless = ranOutOfFuel(failed);
    const own = { fuel: EDITED_CALL, only: isEndless ? open.cases : indicesOf(finished(trial)) };
    const sighting = !open.called.some((name) => this.beyondRepair.has(name)) && (await watch(failed));
    if (!sighting) return undefined;
    if (wrong && trial.cases.some(({ observation }) => observation.changed)) {
      for (const each of this.suite) each.allowsChanges = true;
    }

    const ran = new Set([...open.called, ...sighting.traces.map(({ probe }) => probe.code.ownerOf(probe.node))]);
    const first = { fuel: 2 + (isEndless ? 0 : 4 * trial.fuel.peak), only: [failed.index] };
    // Code that keeps state fails only after the earlier cases.
    if (!isEndless && (await open.passes(this.plain, first))) first.only = own.only;
    const edits = candidateEdits(sighting, constantsIn(failed))
      // Many edits stop a change to an argument, and only a copy does so for the right reason.
      .filter(({ kind }) => wrong || kind === "alias")
      .map((edit) => {
        const isTrusted = isGiven(edit, this.stub) || this.sound.has(edit.code.ownerOf(edit.changes[0].node));
        return isTrusted ? { ...edit, cost: edit.cost + TRUSTED_COST } : edit;
      });
    const repair = await findRepair(this.loader, edits, {
      passesFirstCase: (program) => open.passes(program, first),
      turns: first.only.length * (isEndless ? 1000 : 200 + sighting.size),
      passesCheck: (program) => open.passes(program, own),
      passesOthers: (program) => this.confirms(program, open, ran),
    });
    if (repair) this.repairs.push(repair);
    else for (const name of open.called) this.beyondRepair.add(name);
    return repair?.edit;
  }

  /** An edit must keep what passes, and mend every check of the functions that `ran`, or it only hides their fault. */
  private async confirms(program: Program, mended: OpenCheck, ran: Set<unknown>): Promise<boolean> {
    for (const other of this.suite.filter((other) => other !== mended)) {
      const cases = finished(await other.baseline(this.plain));
      const isSameCode =
        other.called.every((name) => ran.has(name)) && !cases.some(({ observation }) => unwrittenIn(observation));
      const only = indicesOf(isSameCode || !cases.some(isFailure) ? cases : []);
      if (!(await other.passes(program, { fuel: EDITED_CALL, only }))) return false;
    }
    return true;
  }
}
