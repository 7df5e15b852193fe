import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { launcher, runGrade } from "../../../test/run-grade.ts";
import { tinyCourse } from "./tiny-course.ts";

function throughNpm(settings, ...args) {
  const env = { ...process.env, npm_lifecycle_event: "grade", npm_config_user_agent: "npm/10.8.2", ...settings };
  return spawnSync(process.execPath, [launcher, ...args], { cwd: tinyCourse(), env, encoding: "utf8" });
}

test("an option that npm kept for itself is named, with the way to pass it", () => {
  const { status, stderr } = throughNpm({ npm_config_report: "true" }, "html=report.html");
  expect([status, stderr]).toEqual([2, expect.stringContaining("npm run grade -- --report <format=file>")]);
  expect(throughNpm({ npm_config_min_score: "50" }).stderr).toContain("npm kept --min-score");
});

test("npm's own settings are no cause for complaint", () => {
  expect(throughNpm({ npm_config_json: "true" })).toMatchObject({ status: 0, stderr: "" });
});

test("help is a command too, since npm answers --help itself", () => {
  expect(runGrade(["help"], tinyCourse())).toMatchObject({ status: 0, stdout: expect.stringContaining("hint") });
});
