import type { Example } from "./schema.ts";

/** The function whose stub throws an error with this message. */
export const unwrittenName = (message: string): string | undefined =>
  /^([\w$]+) is not written yet$/.exec(message)?.[1];

/** The function that an example could not get past, because it is still a stub. */
export function unwrittenIn(example: Example | undefined): string | undefined {
  const [, message = ""] = /^threw Error: (.+)$/.exec(example?.result ?? example?.actual ?? "") ?? [];
  return unwrittenName(message);
}
