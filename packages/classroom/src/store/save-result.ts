import { join } from "node:path";
import { htmlReport } from "@vecgrade/reports/html";
import { jsonReport } from "@vecgrade/reports/json";
import { feedbackPath } from "./paths.ts";
import { feedbackStamp, type Result, reportIn, resultPath } from "./result.ts";
import { replaceFiles } from "./write.ts";

/** The feedback is written first, so a stored result always has its feedback. */
export function saveResult(out: string, title: string, ids: string[], graded: Omit<Result, "feedbackStamp">): Result {
  const { file, marks } = graded;
  const report = reportIn(marks, title, ids);
  replaceFiles(out, [
    [join(out, feedbackPath(file, "json")), jsonReport(report)],
    [join(out, feedbackPath(file, "html")), htmlReport(report)],
  ]);
  const result = { ...graded, feedbackStamp: feedbackStamp(out, file, title, ids) };
  replaceFiles(out, [[resultPath(out, file), JSON.stringify(result)]]);
  return result;
}
