import type { Key } from "node:readline";

export type Action = "hint" | "next" | "list" | "quit" | "up" | "down" | "choose" | "back";

const PLAIN: Record<string, Action> = {
  h: "hint",
  n: "next",
  l: "list",
  q: "quit",
  up: "up",
  k: "up",
  down: "down",
  j: "down",
  return: "choose",
  enter: "choose",
  escape: "back",
};

/** In raw mode Ctrl-C is a key like any other, and raises no signal. */
const WITH_CONTROL: Record<string, Action> = { c: "quit", d: "quit" };

export const actionOf = ({ name = "", ctrl }: Key): Action | undefined => (ctrl ? WITH_CONTROL : PLAIN)[name];
