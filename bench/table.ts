import { markdownTable } from "markdown-table";

/** Prints a Markdown table under its title. The first row is the heading. */
export function printTable(title: string, rows: string[][]): void {
  console.log(`\n${title}\n\n${markdownTable(rows, { align: rows[0].map((_, j) => (j === 0 ? "l" : "r")) })}`);
}

/** Three significant digits. */
export function rounded(x: number): string {
  return x.toLocaleString("en-US", { maximumSignificantDigits: 3 });
}
