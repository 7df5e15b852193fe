export { exerciseSection } from "../html/exercise.ts";
export { type Feedback, type FeedbackComment, markedLines, type ShownFile } from "./feedback.ts";
export { FEEDBACK_STYLE, feedbackPage, feedbackSummary } from "./page.ts";
export { feedbackAsSource } from "./source-file.ts";
