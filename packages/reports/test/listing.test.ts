import fc from "fast-check";
import { unescape as unescapeHtml } from "html-escaper";
import { expect, test } from "vitest";
import { highlight } from "../src/html/listing.ts";

test("highlighting keeps every line's text, and adds no markup but its own", () => {
  const pieces = [
    "const",
    " ",
    "x",
    "1.5",
    "\n",
    "\r\n",
    "/*",
    "*/",
    "//",
    "/",
    "`",
    "${",
    "}",
    '"',
    "'",
    "\\",
    "<b>",
    "&lt;",
  ];
  const property = fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 40 }), (source) => {
    const bare = highlight(source).lines.map(({ markup }) =>
      markup.replace(/<span class="[ksnc]">([^<]*)<\/span>/g, "$1"),
    );
    expect(bare.join()).not.toContain("<");
    expect(bare.map(unescapeHtml)).toEqual(source.trimEnd().split(/\r?\n/));
  });
  fc.assert(property, { seed: 16, numRuns: 500 });
});

test("a very long file is cut, and says so", () => {
  const { lines, cut } = highlight("x;\n".repeat(6000));
  expect([lines.length, cut]).toEqual([5000, "These are the first 5,000 of 6,000 lines."]);
});
