import { type Course, layout } from "@vecgrade/harness";

/** The template's text under the course's title, and then a table of each unit's lessons. */
export async function readme(course: Course, ids: string[], template: string): Promise<string> {
  const sections = course.unitsOf(ids).map(async ({ title, exercises }) => {
    const rows = exercises.map(async (id) => {
      const { definition } = await course.exercise(id);
      return `| \`${id}\` | [${definition.title.replace(/[|[\]]/g, "\\$&")}](${layout.lesson(id)}) |\n`;
    });
    return `## ${title}\n\n| id | lesson |\n|---|---|\n${(await Promise.all(rows)).join("")}`;
  });
  return [`# ${course.title}\n`, template, ...(await Promise.all(sections))].join("\n");
}
