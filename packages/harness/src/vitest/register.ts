import { test } from "vitest";
import { type Check, needsOf } from "../course/define.ts";
import type { CheckReport } from "../report/schema.ts";
import type { NativeAnswer } from "./native-answer.ts";

function failureOf({ message, location, example, diagnosis }: CheckReport): Error {
  const { call, result, expected, actual } = example ?? {};
  const rows = Object.entries({ call, which: result, expected, actual }).flatMap(([label, text]) =>
    text === undefined ? [] : label.padEnd(10) + text.replaceAll("\n", `\n${" ".repeat(10)}`),
  );
  const paragraphs = [
    location ? `${message} (${location.file}:${location.line}:${location.column})` : message,
    rows.join("\n"),
    diagnosis && `Likely mistake: ${diagnosis}`,
  ];
  // A stack would point into the grader, away from the student's code.
  return Object.assign(new Error(paragraphs.filter(Boolean).join("\n\n")), { name: "Failed", stack: "" });
}

/** One test for each check, with the verdict and the words that `grade` gives. */
export function registerTests(answer: NativeAnswer, checks: Record<string, Check>): void {
  let together: Promise<CheckReport[]> | undefined;
  for (const [index, [name, check]] of Object.entries(checks).entries()) {
    // No timeout, since a student may sit at a breakpoint.
    test(name, { timeout: 0 }, async ({ skip }) => {
      // The check runs alone first, so that the first stop at a breakpoint has this test's input.
      const [alone] = await answer.grade({ [name]: { ...check, needs: [] } }, { verdictOnly: true });
      if (alone.status === "passed" && needsOf(check).length === 0) return;
      // Whether it waits for another check, and its diagnosis, depend on them all.
      together ??= answer.grade(checks);
      const report = (await together)[index];
      skip(report.status === "skipped", report.message);
      if (report.status !== "passed") throw failureOf(report);
    });
  }
}
