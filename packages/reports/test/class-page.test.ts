import { expect, test } from "vitest";
import { classPage } from "../src/html/class-page.ts";

test("a long list is folded and counted, and loses neither an item nor a name", () => {
  const keys = Array.from({ length: 30 }, (_, i) => `s${i}`);
  const students = keys.map((key) => ({ key, id: key, name: "", notes: [], decisions: [] }));
  const mistakes = keys.map((key) => ({ exercise: "task", sentence: `Mistake of ${key}.`, students: keys }));
  const none = { exercises: [], unloaded: [], checks: [], clueGroups: [], clusters: [], strays: [], ambiguous: [] };
  const page = classPage({ ...none, course: "Course", maxScore: 1, students, mistakes });
  expect(page).toMatch(/Mistake of s11\..*\s*<details><summary>And 18 more<\/summary>.*Mistake of s12\./);
  expect(page.match(new RegExp(keys.join(", "), "g"))).toHaveLength(30);
});
