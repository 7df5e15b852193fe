import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { leastSquares } from "@vecgrade/regression";
import { fitExact } from "@vecgrade/regression/pipeline";
import { outputOf } from "../processes.ts";
import { printTable } from "../table.ts";
import { FIT } from "./fit.ts";

const NIST = "Norris Pontius NoInt1 NoInt2 Filip Longley Wampler1 Wampler2 Wampler3 Wampler4 Wampler5".split(" ");
const AMES_EIGHT = "Lot Area,Gr Liv Area,Year Built,Overall Qual,Overall Cond,Full Bath,Bedroom AbvGr,Fireplaces";

/** Correct digits on public data with known answers, from the folder in DATA. docs/pipeline.md lists its files. */
export function accuracy(): void {
  if (!process.env.DATA) {
    console.log("\nLeft out. Set DATA to a folder with the NIST, Portland and Ames files.");
    return;
  }
  const folder = resolve(process.env.DATA);
  const found = NIST.map((name) => nist(join(folder, "nist", `${name}.dat`)));
  printTable("NIST: correct digits in the worst coefficient.", [
    ["", ...NIST],
    ["plain QR", ...found.map(({ plain }) => plain)],
    ["tuned QR", ...found.map(({ tuned }) => tuned)],
  ]);

  const portland = [join(folder, "portland/ex1data2.txt"), "--target", "3", "--features"];
  printTable("Portland: the bias, then the weights.", [
    ["features", "model"],
    ...["1", "1,2"].map((names) => [
      names,
      fitted([...portland, names])
        .model.map((x) => x.toFixed(7))
        .join(", "),
    ]),
  ]);

  const ames = [join(folder, "ames/AmesHousing.csv"), "--target", "SalePrice"];
  const choices = [
    ["--features", AMES_EIGHT],
    ["--exclude", "Order,PID,Total Bsmt SF,Gr Liv Area"],
  ];
  printTable("Ames, with default settings: digits shared with QR in the worst coefficient, and RMSE above QR's.", [
    ["features", "rows", "QR's RMSE", "normal", "batch", "sgd"],
    ...choices.map((choice) => {
      const [qr, normal, batch, sgd] = ["qr", "normal", "batch", "sgd"].map((m) =>
        fitted([...ames, ...choice, "--method", m]),
      );
      const shared = [normal, batch].map(({ model }) => digits(model, qr.model));
      const excess = `${(100 * (sgd.rmse / qr.rmse - 1)).toFixed(4)}%`;
      return [String(qr.model.length - 1), String(qr.rows), qr.rmse.toFixed(2), ...shared, excess];
    }),
  ]);
}

function fitted(args: string[]): { model: number[]; rmse: number; rows: number } {
  const { bias, weights, train, rows } = JSON.parse(outputOf(process.execPath, [FIT, ...args, "--json"]));
  return { model: [bias, ...Object.values<number>(weights)], rmse: train.rmse, rows };
}

/** A file's header certifies B0, B1, …, which are powers of x where there is one x. Its rows start at line 61. */
function nist(file: string): { plain: string; tuned: string } {
  const text = readFileSync(file, "utf8");
  const certified = [...text.matchAll(/^ +B(\d+) +(\S+)/gm)].map(([, power, value]) => [Number(power), Number(value)]);
  const rows = text
    .trim()
    .split("\n")
    .slice(60)
    .map((line) => line.trim().split(/\s+/).map(Number));
  const design = rows.map(([, ...x]) => (x.length > 1 ? [1, ...x] : certified.map(([power]) => x[0] ** power)));
  const y = rows.map(([target]) => target);
  const expected = certified.map(([, value]) => value);
  const plain = digits(leastSquares(design, y), expected);
  // The tuned fit always has a bias, which two of the sets lack.
  if (certified[0][0] !== 0) return { plain, tuned: "" };
  const [w, b] = fitExact(
    design.map((row) => row.slice(1)),
    y,
  );
  return { plain, tuned: digits([b, ...w], expected) };
}

function digits(found: number[], expected: number[]): string {
  return Math.min(15, ...expected.map((value, j) => -Math.log10(Math.abs((found[j] - value) / value)))).toFixed(1);
}
