/** What `grade run` hands to the default export of a demo. */
export interface Stage {
  /** The words after the id in `grade run ID …`. */
  args: string[];
  /** Prints a paragraph. */
  say(text: string): void;
  /** Prints a table, whose first row is its heading. */
  table(rows: (string | number)[][]): void;
  plot(chart: { title: string; x: Axis; y: Axis; series: Series[] }): void;
  /** Prints the claim with a tick or a cross, and returns whether it holds. A cross makes the run fail. */
  confirm(claim: string, holds: boolean): boolean;
}

export type Point = [x: number, y: number];

export interface Axis {
  label: string;
  log?: boolean;
  /** The default is the range of the points. */
  range?: [number, number];
}

export interface Series {
  label: string;
  /** The one character that it is drawn with. */
  mark: string;
  points: Point[];
  /** Draw the lines between the points too. */
  joined?: boolean;
  /** Draw it dimly, as a background. */
  faint?: boolean;
}
