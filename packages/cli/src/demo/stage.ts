import { inspect } from "node:util";
import { shorten } from "@vecgrade/harness";
import { type Chart, chartLines, claimLines, columnLines } from "@vecgrade/reports/demo";
import { colorsOf, type Style, wrap } from "@vecgrade/reports/terminal";

/** What the default export of a demo.ts is called with. */
export interface Stage {
  args: string[];
  say(text: string): void;
  table(rows: (string | number)[][]): void;
  plot(chart: Chart): void;
  confirm(claim: string, holds: boolean): boolean;
}

export function stageOf(style: Style, args: string[], onRefuted: () => void): Stage {
  const print = (lines: string[]): void => console.log(`${lines.join("\n")}\n`);
  return {
    args,
    say: (text) => print(wrap(text, style.width)),
    table: (rows) => print(columnLines(rows, style)),
    plot: (chart) => print(chartLines(chart, style)),
    confirm(claim, holds): boolean {
      print(claimLines(claim, holds, style));
      if (!holds) onRefuted();
      return holds;
    },
  };
}

/** What `scratchCode` calls around each statement whose value is shown. */
export function promptOf(style: Style, threw: (error: unknown) => void): object {
  const { dim, green } = colorsOf(style);
  const options = { colors: style.color, depth: 6, breakLength: style.width - 4, compact: 6 };
  return {
    asked: (line: number, code: string) =>
      console.log(dim(shorten(`${line} │ ${code.replace(/\s+/g, " ")}`, style.width))),
    answered: (value: unknown) => console.log(`  ${green("→")} ${inspect(value, options).replaceAll("\n", "\n    ")}`),
    threw,
  };
}
