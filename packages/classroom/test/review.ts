import { expect, vi } from "vitest";
import { checks, courseWith, school } from "./class.ts";

export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 25 });

const RUBRIC = `[
  { id: "style", title: "Style", points: 2, levels: [{ points: 2, text: "Clear names" }] },
  { id: "design", title: "Design", points: 3 },
]`;

/** A school whose assignment `hw` is worth 10 points from the checks and 5 from a rubric. Its hidden input is 7919. */
export function schoolWithRubric(files) {
  const assignments = `assignments: [{ id: "hw", title: "Homework", column: "First", exercises: ["double", "square"], rubric: ${RUBRIC} }],`;
  const place = school({
    "grader/course.ts": courseWith("hidden seed").replace("library: [],", `library: [], ${assignments}`),
    "grader/double.checks.ts": checks("double", "2 * x").replace("s.double(10)", "s.double(7919)"),
    ...files,
  });
  return { ...place, review: () => startReview(place) };
}

export async function startReview({ grade }) {
  const run = grade("review", "out");
  await eventually(() => expect(run.stdout, run.stderr).toContain("Ctrl-C"));
  const [url] = /http:\S+/.exec(run.stdout);
  async function ask(path, body?) {
    const response = await fetch(`${url}api/${path}`, body && { method: "POST", body: JSON.stringify(body) });
    return response.json();
  }
  async function mark(item, score, keys, seen = null) {
    const { students } = await ask("class");
    const shown = keys.map((key) => ({ key, seen, latest: students.find((one) => one.key === key).latest }));
    return ask("edit", { kind: "mark", item, score, students: shown });
  }
  return {
    url,
    ask,
    mark,
    comment: (students, text, more = {}) => ask("edit", { kind: "comment", students, text, ...more }),
    stop(signal = "SIGINT") {
      run.child.kill(signal);
      return run.done;
    },
  };
}

/** What a page says, without its markup. */
export const textIn = (page) =>
  page
    .replace(/<style>.*?<\/style>|<[^>]*>/gs, "")
    .replace(/\s+/g, " ")
    .trim();
