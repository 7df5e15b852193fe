import type { Report, Unit } from "@vecgrade/harness";
import { exerciseTable, headline, scoreLine } from "./scores.ts";
import { colorsOf, type Style } from "./style.ts";

/** Every exercise under its unit, with its title and how far it has got. */
export function courseList(report: Report, units: Unit[], style: Style): string {
  const { bold, dim } = colorsOf(style);
  const idWidth = Math.max(0, ...report.exercises.map(({ id }) => id.length));
  const titled = report.exercises.map((exercise) => ({
    ...exercise,
    id: `${exercise.id.padEnd(idWidth)}  ${exercise.title}`,
  }));
  const rows = exerciseTable(titled, style);
  const sections = units.map((unit) => [
    `${bold(unit.title)} ${dim(`(${unit.id})`)}`,
    ...rows.filter((_, i) => unit.exercises.includes(report.exercises[i].id)),
  ]);
  return `${[headline(report.course, scoreLine(report), style), ...sections].map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
