import { colorsOf, firstFailure, printable, type Style, wrap } from "@vecgrade/reports/terminal";
import { counted } from "@vecgrade/reports/wording";
import { type Complaint, complaintOf, type Verification } from "./findings.ts";

function evidenceLines({ evidence = [] }: Complaint, style: Style): string[] {
  const { red, green } = colorsOf(style);
  if (!Array.isArray(evidence)) {
    if (evidence.status === "not-started") return ["It is empty, or the same as the stub."];
    return firstFailure(evidence, { ...style, width: style.width - 4 }).filter(Boolean);
  }
  return evidence.map(printable).map((line) => (line[0] === "-" ? red(line) : line[0] === "+" ? green(line) : line));
}

function complaintLines(complaint: Complaint, style: Style): string[] {
  const { place, problem, repair = "", paste } = complaint;
  const prose = (text: string): string[] => wrap(text, style.width - 2);
  return [
    ...prose(place ? `${place}: ${problem}` : problem),
    ...evidenceLines(complaint, style).map((line) => `  ${line}`),
    ...prose(repair.replaceAll("`grade ", `\`${style.command} `)).map(colorsOf(style).cyan),
    ...(paste ? [`  ${paste}`] : []),
  ];
}

/** What `grade verify` prints: the complaints, then a line for each exercise. */
export function summary(verifications: Verification[], style: Style): string {
  const { red, green, bold, dim } = colorsOf(style);
  const unsound = verifications.filter(({ findings }) => findings.length > 0);
  const complaints = unsound.flatMap((verification) => [
    `${red("✗")} ${bold(verification.id)}`,
    ...verification.findings.flatMap((finding) => [
      ...complaintLines(complaintOf(verification, finding), style).map((line) => `  ${line}`),
      "",
    ]),
  ]);
  const width = Math.max(...verifications.map(({ id }) => id.length));
  const rows = verifications.map(({ id, findings, tried = {} }) => {
    const work = Object.entries<number>(tried).map(([noun, count]) => counted(count, noun));
    if (findings.length === 0) return `${green("✓")} ${id.padEnd(width)}  ${dim(work.join(", "))}`;
    const more = work.length === 0 ? ", and the other rules wait for the repair" : "";
    return `${red("✗")} ${id.padEnd(width)}  ${counted(findings.length, "complaint")}${more}`;
  });
  const total = `${verifications.length - unsound.length} of ${counted(verifications.length, "exercise")} verified.`;
  return `${[...complaints, ...rows, total].join("\n")}\n`;
}
