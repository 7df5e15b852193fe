export { classroom50Report } from "./classroom50.ts";
export { githubAnnotations, githubSummary } from "./github.ts";
export { junitReport } from "./junit.ts";
export { type GradescopeMark, gradescopeReport, prairieLearnReport } from "./results-json.ts";
