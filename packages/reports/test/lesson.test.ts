import fc from "fast-check";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { lessonLines } from "../src/terminal/lesson.ts";

const style = { color: false, width: 30, command: "grade" };

test("a lesson is drawn without its markup", () => {
  const markdown = `## The **bias**

See [the last lesson](../a/README.md), where
a < b &amp; \`x * y\`.

- One
  1. Inner \\* item

| name | meaning |
|---|---|
| X | The features, one row for each house |

\`\`\`text
1   2
\`\`\``;
  expect(lessonLines(markdown, style).join("\n")).toBe(`The bias
────────

See the last lesson, where a <
b & \`x * y\`.

• One
  1. Inner * item

name   meaning
────   ───────────────────────
X      The features, one row
       for each house

  1   2`);
});

test("prose, lists and tables fit any width, and no control character gets through", () => {
  const words = fc.array(fc.constantFrom("a", "**bold words**", "`code`", "θ", "家賃", "x".repeat(50), "\x1b[2J"), {
    minLength: 1,
  });
  const block = fc.tuple(fc.constantFrom("", "# ", "- ", "> ", "|a|b|\n|-|-|\n|c|"), words);
  fc.assert(
    fc.property(fc.array(block), fc.integer({ min: 20, max: 100 }), (blocks, width) => {
      const markdown = blocks.map(([mark, text]) => mark + text.join(" ")).join("\n\n");
      const lines = lessonLines(markdown, { ...style, width });
      expect(lines.filter((line) => stringWidth(line) > width || line.includes("\x1b"))).toEqual([]);
    }),
    { seed: 1, numRuns: 50 },
  );
});
