import { colorsOf, oneLine, type Style, withoutCommands, wrap } from "@vecgrade/reports/terminal";
import type { Comparison } from "./compare.ts";
import { answered, CAUTION, evidenceText, exerciseText, headline, leftOutTexts, pairText } from "./wording.ts";

const [PAIRS_SHOWN, LEFT_OUT_SHOWN] = [20, 5];

const firstOf = (lines: string[], count: number): string[] =>
  lines.length > count ? [...lines.slice(0, count), `  … and ${lines.length - count} more, on the page`] : lines;

export function similarityText(comparison: Comparison, pageFile: string, style: Style): string {
  const { bold, dim } = colorsOf(style);
  const { pairs, leftOut } = comparison;
  const exercises = answered(comparison);
  const ranking = pairs.map((pair, i) => {
    const matches = wrap(pair.evidence.map(evidenceText).join(", "), style.width - 6);
    return [`${String(i + 1).padStart(4)}. ${oneLine(pairText(pair))}`, ...matches.map(dim)].join("\n      ");
  });
  const width = Math.max(...exercises.map(({ id }) => id.length));
  const skipped = leftOutTexts(leftOut).map((text) => `  ${oneLine(text)}`);
  const blocks = [
    [bold(headline(comparison))],
    firstOf(ranking, PAIRS_SHOWN),
    exercises.map((exercise) => `  ${exercise.id.padEnd(width)}  ${dim(exerciseText(exercise))}`),
    skipped.length > 0 ? ["Not compared:", ...firstOf(skipped, LEFT_OUT_SHOWN)] : [],
    pairs.length > 0 ? [`The matching code is side by side in ${pageFile}`, CAUTION] : [`Wrote ${pageFile}`],
  ];
  return withoutCommands(blocks.flatMap((lines) => (lines.length > 0 ? `${lines.join("\n")}\n` : [])).join("\n"));
}
