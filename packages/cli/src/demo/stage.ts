import { type Chart, chartLines, claimLines, columnLines } from "@vecgrade/reports/demo";
import { type Style, wrap } from "@vecgrade/reports/terminal";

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
