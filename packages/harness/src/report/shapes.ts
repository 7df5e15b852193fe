// Draws the shapes that went through a library, one square for each entry.

/** The lengths of a list and of its first row. Anything else is known by its type. */
export type Shape = [length: number] | [rows: number, columns: number] | string;

/** One call of the library. It has no result if it threw. */
export interface Step {
  name: string;
  args: Shape[];
  result?: Shape;
}

export function shapeOf(value: unknown): Shape {
  if (!Array.isArray(value)) return typeof value;
  return Array.isArray(value[0]) ? [value.length, value[0].length] : [value.length];
}

const STEPS_DRAWN = 3;
/** Rows or columns past this many become dots. */
const LONGEST_SIDE = 5;

const side = (length: number, item: string, dots: string): string[] =>
  Array.from({ length: Math.min(length, LONGEST_SIDE + 1) }, (_, i) => (i < LONGEST_SIDE ? item : dots));

/** A shape's lines, under its name. A flat list has brackets, so that it cannot pass for a matrix of one row. */
function blockOf(shape: Shape): string[] {
  if (typeof shape === "string") return [shape];
  const row = side(shape[shape.length - 1], "□", "…").join(" ");
  return shape.length === 1 ? [`list of ${shape[0]}`, `[${row}]`] : [shape.join("×"), ...side(shape[0], row, "⋮")];
}

function sideBySide(blocks: string[][]): string[] {
  const widths = blocks.map((lines) => Math.max(...lines.map(({ length }) => length)));
  return Array.from({ length: Math.max(...blocks.map(({ length }) => length)) }, (_, i) =>
    blocks
      .map((lines, k) => (lines[i] ?? "").padEnd(widths[k]))
      .join("   ")
      .trimEnd(),
  );
}

/** The last few steps, and then the shape that was wanted, if what came back has another. */
export function drawShapes(steps: Step[], expected: Shape, actual?: Shape): string | undefined {
  const drawn = steps.slice(-STEPS_DRAWN);
  const width = Math.max(0, ...drawn.map(({ name }) => name.length));
  const lines = drawn.flatMap(({ name, args, result = "an error" }) =>
    sideBySide([[name.padEnd(width)], ...args.slice(0, 3).map(blockOf), ["→"], blockOf(result)]),
  );
  const earlier = steps.length - drawn.length;
  if (earlier > 0) lines.unshift(`after ${earlier} earlier ${earlier === 1 ? "step" : "steps"}`);
  if (actual && String(actual) !== String(expected)) {
    lines.push(...sideBySide([["you return"], blockOf(actual), ["in place of"], blockOf(expected)]));
  }
  return lines.join("\n") || undefined;
}
