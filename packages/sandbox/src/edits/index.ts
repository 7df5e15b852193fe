// Probes and edits of a student's code. A run that passes needs none of this, so it is an entry of its own.
export { isFunction, readTree } from "../source/tree.ts";
export { candidateEdits } from "./candidates.ts";
export { type Binding, Code, type FunctionNode, fieldName, isLoop, patched, type Range } from "./code.ts";
export type { Change, Edit, Pitfall } from "./edit.ts";
export { editableNodes, mutationsOf } from "./mutations.ts";
export { type Oddity, Probes, type Sighting } from "./probes.ts";
export type { Hints } from "./site.ts";
export { ARRAY, NUMBER, type Sketch, SORT } from "./sorts.ts";
export { type Loader, loadEdited, Switchboard } from "./switch.ts";
