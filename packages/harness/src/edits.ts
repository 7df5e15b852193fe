// The edits and the switch of a repair, from which `grade verify` makes its mutants.
export { payUpTo } from "@vecgrade/sandbox";
export {
  Code,
  type Edit,
  editableNodes,
  type Loader,
  mutationsOf,
  readTree,
  Switchboard,
} from "@vecgrade/sandbox/edits";
