import { EventEmitter } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { saves } from "../src/watch/saves.ts";
import { answer, RIGHT, tinyCourse } from "./tiny-course.ts";

vi.mock("chokidar", () => ({ watch: () => Object.assign(new EventEmitter(), { close() {} }) }));

test("a save that raises no event is noticed", async () => {
  const folder = tinyCourse();
  const watching = saves(folder, new AbortController().signal);
  await watching.next();
  writeFileSync(join(folder, answer("second")), RIGHT);
  expect((await watching.next()).value[1].paths).toEqual([answer("second")]);
  await watching.return();
});
