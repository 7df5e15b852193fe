// What a student's code printed, as text.
import { TABLE_MARK } from "@vecgrade/sandbox";
import { shorten, show } from "./show.ts";

const OUTPUT_LENGTH = 1000;
/** More than these could not fit in the output, and a table of objects can have a column for every cell. */
const [MOST_ROWS, MOST_COLUMNS] = [100, 50];

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;
const lineOf = (values: unknown[]): string => values.map((v) => (typeof v === "string" ? v : show(v, 6))).join(" ");

/** As `console.table` lays it out. Node's own drawing differs from version to version. */
function tableOf(data: unknown, chosen: unknown): string {
  if (!isObject(data)) return lineOf([data]);
  const rows = Object.entries(data instanceof Map || data instanceof Set ? [...data] : data).slice(0, MOST_ROWS);
  const keys = new Set(rows.flatMap(([, row]) => (isObject(row) ? Object.keys(row) : [])));
  const columns = (Array.isArray(chosen) ? chosen.map((key) => lineOf([key])) : [...keys]).slice(0, MOST_COLUMNS);
  const hasValues = rows.some(([, row]) => !isObject(row));
  const cell = (row: unknown, key: string): string =>
    isObject(row) && Object.hasOwn(row, key) ? show(Reflect.get(row, key), 6) : "";
  const cells = [
    ["(index)", ...columns, ...(hasValues ? ["Values"] : [])],
    ...rows.map(([index, row]) => [
      index,
      ...columns.map((key) => cell(row, key)),
      ...(hasValues ? [isObject(row) ? "" : show(row, 6)] : []),
    ]),
  ].map((row) => row.map((text) => shorten(text, 60)));
  const widths = cells[0].map((_, j) => Math.max(...cells.map((row) => row[j].length)));
  const [heading, ...body] = cells.map((row) => row.map((text, j) => text.padStart(widths[j])).join(" │ "));
  return [heading, widths.map((width) => "─".repeat(width)).join("─┼─"), ...body].join("\n");
}

export function outputOf({ printed }: { printed: unknown[][] }): string | undefined {
  const lines = printed.map((values) => (values[0] === TABLE_MARK ? tableOf(values[1], values[2]) : lineOf(values)));
  return lines.length > 0 ? shorten(lines.join("\n"), OUTPUT_LENGTH) : undefined;
}
