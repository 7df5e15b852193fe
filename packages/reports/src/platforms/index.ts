export { githubAnnotations } from "./github-annotations.ts";
export { githubSummary } from "./github-summary.ts";
export { gradescopeReport } from "./gradescope.ts";
export { junitReport } from "./junit.ts";
export type { Sources } from "./place.ts";
export { prairieLearnReport } from "./prairielearn.ts";
