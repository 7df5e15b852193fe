// The model answer beside the student's own.
import { printable } from "../inert.ts";
import { beside, filledTo, widestOf } from "./columns.ts";
import { colorsOf, type Style, textOf, wrap } from "./style.ts";

/** One function, or other part of a file, as each side has it. Either may lack it. */
export interface PartPair {
  name: string;
  own?: string;
  model?: string;
}

export interface FilePair {
  ownFile?: string;
  modelFile: string;
  parts: PartPair[];
}

const [OWN, MODEL] = ["Yours", "Model answer"];
const GAP = " │ ";

const linesOf = (code = ""): string[] => (code ? printable(code.replaceAll("\t", "  ")).split("\n") : []);
const isSame = ({ own, model }: PartPair): boolean => own?.replace(/\s+/g, "") === model?.replace(/\s+/g, "");

/** A terminal would break a long line in the middle of a word. */
function folded(line: string, { width }: Style): string[] {
  if (widestOf([line]) <= width) return [line];
  const indent = " ".repeat(Math.min(line.length - line.trimStart().length, width >> 1));
  return filledTo(line, width - indent.length - 4).map((piece, i) => indent + (i > 0 ? "    " : "") + piece);
}

function fileBlocks({ ownFile, modelFile, parts }: FilePair, style: Style): string[][] {
  const { bold, cyan, dim, green } = colorsOf(style);
  const differing = parts.filter((part) => !isSame(part));
  const same = parts.filter(isSame).map(({ name }) => name);
  const heading = (name: string): string =>
    `${dim("──")} ${bold(name)} ${dim("─".repeat(Math.max(0, Math.min(style.width, 80) - name.length - 4)))}`;

  // Wrapped code is hard to read, so a pair that is too wide goes one above the other.
  const drawn = ({ name, own, model }: PartPair): string[] => {
    const sides = [own ? [cyan(OWN), ...linesOf(own)] : [], model ? [green(MODEL), ...linesOf(model)] : []];
    const widths = sides.map(widestOf);
    const fits = own && model && widths[0] + GAP.length + widths[1] <= style.width;
    return [
      heading(printable(name)),
      ...(fits ? beside(sides, widths, dim(GAP)) : sides.flat().flatMap((line) => folded(line, style))),
    ];
  };
  return [
    [...(ownFile ? [`${cyan(`${OWN}:`)} ${printable(ownFile)}`] : []), `${green(`${MODEL}:`)} ${modelFile}`],
    ...differing.map(drawn),
    same.length > 0 ? wrap(`The same in both: ${same.join(", ")}.`, style.width) : [],
  ];
}

export const solutionPage = (title: string, files: FilePair[], style: Style): string =>
  textOf([[colorsOf(style).bold(title)], ...files.flatMap((file) => fileBlocks(file, style))]);
