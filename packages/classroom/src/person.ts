// Who handed something in, and on which platform.

export type Platform = "folders" | "canvas" | "moodle" | "gradescope";

export const PLATFORM_NAMES: Record<Platform, string> = {
  folders: "a set of folders",
  canvas: "a Canvas download",
  moodle: "a Moodle download",
  gradescope: "a Gradescope export",
};

export interface Person {
  /** The platform's id, or the folder's name. It is text, and no two people in a download share one. */
  id: string;
  /** Where several submissions bear one id, that id. Each `id` then has something added. */
  sharedId?: string;
  name: string;
  email?: string;
}

const collator = new Intl.Collator("en", { numeric: true });

/** The order that a person expects (9 before 10), with no ties between different texts (0429 and 429). */
export const inOrder = (a: string, b: string): number => collator.compare(a, b) || Number(a > b) - Number(a < b);
