/** How a case used its subject. The reference's usage says what to make of anyone else's results. */
export interface Usage {
  /** The exports that were used as functions or classes, and the others. */
  called: string[];
  read: string[];
  /**
   * Present if the subject handed over anything with behaviour. It names the functions and members that gave only text
   * or lists. Elsewhere, and for those, results are copied, so that `{ every: () => true }` cannot pose as a list.
   */
  copied?: string[];
}

/** The usage of a case that only calls functions, and gets only data. */
export const PLAIN: Usage = { called: [], read: [] };
