// Looks for the smallest edit of the student's own code after which the checks pass.
import { Fault, type Program } from "@vecgrade/sandbox";
import { type Edit, type Loader, loadEdited, Switchboard } from "@vecgrade/sandbox/edits";
import { Bearings, type Effect } from "./bearings.ts";

/** Edits are compiled this many at a time, likeliest first, since most searches end early. */
const EDITS_PER_LOAD = 250;
/** In ticks: what a search leaves for the other checks. */
const KEPT_BACK = 30;
/** The other cases may take this many times the turns of the first. */
const MORE_TURNS = 300;
/** An edit that costs this much more than one which passes is not tried. */
const MARGIN = 0.25;
/** How fast an edit's likelihood falls with its cost, and the share of it all that one line must have. */
const [STEEPNESS, AGREEMENT] = [5, 0.65];

/** What an edit has to achieve. */
export interface Goal {
  /** The search ends if no edit has passed by the time that its runs have used this many ticks. */
  fuel: number;
  /** One case that fails now, and the turns of a loop that it may take. Most edits get no further. */
  tryFirstCase(program: Program): Promise<Effect>;
  turns: number;
  passesCheck(program: Program): Promise<boolean>;
  passesOthers(program: Program): Promise<boolean>;
}

export interface Repair {
  edit: Edit;
  /** The code with the edit written into it. */
  program: Program;
}

const linesOf = ({ code, changes }: Edit): string[] =>
  changes.map(({ node }) => `${code.tree.file}:${code.tree.code.slice(0, node.start).split("\n").length}`);

const shareALine = (a: Edit, b: Edit): boolean => linesOf(a).some((line) => linesOf(b).includes(line));

const likelihoodOf = (edits: Edit[]): number => edits.reduce((sum, { cost }) => sum + Math.exp(-STEEPNESS * cost), 0);

/** The likeliest edit, if it and those on its line are far likelier than all the others. */
function agreedEdit(passing: Edit[]): Edit | undefined {
  const first = passing.filter((edit, i) => !passing.slice(0, i).some((other) => shareALine(edit, other)));
  return first.find(
    (edit) => likelihoodOf(passing.filter((other) => shareALine(edit, other))) >= AGREEMENT * likelihoodOf(passing),
  );
}

async function orNothing<T>(loading: Promise<T>): Promise<T | undefined> {
  try {
    return await loading;
  } catch (error) {
    if (error instanceof Fault) return undefined;
    throw error;
  }
}

/** The first edit that reaches the goal, and its rivals. None if the fuel ran out before those were all tried. */
async function passingEdits(loader: Required<Loader>, edits: Edit[], goal: Goal): Promise<Edit[]> {
  const { allowance } = loader;
  const passing: Edit[] = [];
  const bearings = new Bearings();
  let spent = 0;
  let [board, onBoard] = [new Switchboard(loader, []), new Set<Edit>()];
  for (const [i, edit] of edits.entries()) {
    if (passing.length > 0 && edit.cost > passing[0].cost + MARGIN) break;
    if (passing.length === 0 && spent > goal.fuel) break;
    if (!bearings.isWorthTrying(edit)) continue;
    if (allowance.ticks < KEPT_BACK) return [];
    if (!onBoard.has(edit)) {
      const left = edits.slice(i).filter((later) => bearings.isWorthTrying(later));
      onBoard = new Set(left.slice(0, EDITS_PER_LOAD));
      board = new Switchboard(loader, [...onBoard]);
    }
    const guarded = await orNothing(board.with(edit, goal.turns));
    // With these edits untried, a later one would win unopposed.
    if (!guarded && board.has(edit)) return [];
    const before = allowance.ticks;
    const effect = guarded ? await goal.tryFirstCase(guarded) : "unknown";
    bearings.note(edit, effect);
    if (effect === "passes") {
      const program = await board.with(edit, MORE_TURNS * goal.turns);
      // One more edit on a line that is already confirmed is only a vote for it.
      const isVote = passing.some((other) => shareALine(edit, other));
      if ((await goal.passesCheck(program)) && (isVote || (await goal.passesOthers(program)))) passing.push(edit);
    }
    spent += before - allowance.ticks;
  }
  return passing;
}

/** A repair that points to the wrong place is worse than none, so equally likely ones must agree. */
export async function findRepair(loader: Required<Loader>, edits: Edit[], goal: Goal): Promise<Repair | undefined> {
  const likeliestFirst = edits.toSorted((a, b) => a.cost - b.cost);
  const edit = agreedEdit(await passingEdits(loader, likeliestFirst, goal));
  if (!edit) return undefined;
  // What is shown must work as it is written, with no switch around it.
  const program = await orNothing(loadEdited(loader, edit));
  return program && (await goal.passesCheck(program)) ? { edit, program } : undefined;
}
