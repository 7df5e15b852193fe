export { groupBy } from "@vecgrade/harness";

/** Those that are text, so that `condition && "…"` can stand in a list. */
export const sentences = (...some: unknown[]): string[] => some.filter((one) => typeof one === "string");
