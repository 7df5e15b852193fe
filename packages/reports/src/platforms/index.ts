export { githubAnnotations, githubSummary } from "./github.ts";
export { junitReport } from "./junit.ts";
export type { GradedFiles } from "./listed-checks.ts";
export { gradescopeReport, prairieLearnReport } from "./results-json.ts";
