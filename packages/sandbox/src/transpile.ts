import { Fault } from "./fault.ts";
import { SOURCE_DEPTH } from "./limits.ts";
import { lower, needsLowering } from "./lower.ts";
import { withoutProse } from "./prose.ts";
import { stripTypes, type Transpiled } from "./strip-types.ts";

function nestsTooDeeply(source: string): boolean {
  let depth = 0;
  for (const bracket of source.replace(/[^()[\]{}]+/g, "")) {
    depth = "([{".includes(bracket) ? depth + 1 : Math.max(0, depth - 1);
    if (depth > SOURCE_DEPTH) return true;
  }
  return false;
}

/** Removes the types, without checking them. */
export function transpile(file: string, source: string): Transpiled {
  if (nestsTooDeeply(source) && nestsTooDeeply(withoutProse(source))) throw new Fault("nesting");
  try {
    return needsLowering(source) ? lower(file, source) : stripTypes(file, source);
  } catch (error) {
    throw error instanceof RangeError ? new Fault("nesting") : error;
  }
}
