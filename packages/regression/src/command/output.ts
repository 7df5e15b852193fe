import type { Fit } from "../pipeline/fit.ts";
import type { Errors } from "../pipeline/measure.ts";
import { listed, printable } from "../table/input-error.ts";
import type { DataTable } from "../table/read-table.ts";

/** What the terminal and the page both say about a fit. The first row of each table is its heading. */
type Description = { headline: string; notes: string[]; model: string[][]; errors: string[][] };

const METHOD_NAMES = { qr: "QR", normal: "the normal equations", batch: "batch descent", sgd: "stochastic descent" };

/** A number to so many significant digits, with no zeros that could pass for more. */
export function figure(x: number, digits = 6): string {
  const rounded = Number(x.toPrecision(digits));
  return Math.abs(rounded) < 10 ** digits ? String(rounded) : rounded.toExponential();
}

export const counted = (n: number, noun: string): string => `${n.toLocaleString("en-US")} ${noun}${n === 1 ? "" : "s"}`;

export function describe(table: DataTable, fit: Fit): Description {
  const { data, target, droppedRows, skippedColumns } = table;
  const [w, b] = fit.model;
  const notes = [...table.notes, ...describeSettings(fit)];
  if (droppedRows > 0) notes.push(`Left out ${counted(droppedRows, "row")} with a missing value.`);
  if (skippedColumns.length > 0) {
    notes.push(
      `Skipped ${counted(skippedColumns.length, "column")} with text, an index or no name: ${listed(skippedColumns)}`,
    );
  }
  return {
    headline: `Fitted column ${target} on ${counted(w.length, "feature")} and ${counted(data.rows, "row")}, by ${METHOD_NAMES[fit.method]}`,
    notes,
    model: [["term", "weight"], ["(bias)", figure(b, 12)], ...w.map((x, j) => [data.names[j], figure(x, 12)])],
    errors: [["", "rows", "MSE", "RMSE", "R²"], ...errorRow("train", fit.train), ...errorRow("test", fit.test)],
  };
}

export function describeSettings({ settings }: Fit): string[] {
  if (!settings) return [];
  const { steps, lr, schedule, average, batchSize, sampling } = settings;
  const parts = [counted(steps, "step"), `step size ${lr} (${schedule})`];
  if (batchSize)
    parts.push(`batches of ${batchSize} ${sampling === "replace" ? "with replacement" : "in reshuffled epochs"}`);
  if (average) parts.push("averaged over the second half");
  return [`${parts.join(", ")}.`];
}

function errorRow(name: string, errors: Errors | undefined): string[][] {
  if (!errors) return [];
  const { rows, mse, rmse, r2 } = errors;
  return [[name, String(rows), figure(mse), figure(rmse), Number.isNaN(r2) ? "undefined" : r2.toFixed(6)]];
}

export function asText(table: DataTable, fit: Fit): string {
  const { headline, notes, model, errors } = describe(table, fit);
  return [headline, ...notes, "", ...aligned(model), "", ...aligned(errors)].map(printable).join("\n");
}

export function asJson({ data, target, ...reading }: DataTable, fit: Fit): string {
  const { method, settings, train, test, history } = fit;
  const [w, bias] = fit.model;
  // An object would move names such as "2" and "1" into numeric order. A proxy keeps the order of the features.
  const byName = Object.fromEntries(data.names.map((name, j) => [name, w[j]]));
  const weights = new Proxy(byName, { ownKeys: () => data.names });
  const result = { target, method, bias, weights, rows: data.rows, ...reading, train, test, settings, history };
  return JSON.stringify({ schemaVersion: 1, ...result }, null, 2);
}

/** Names to the left and figures to the right. */
function aligned(rows: string[][]): string[] {
  const widths = rows[0].map((_, j) => Math.max(...rows.map((row) => row[j].length)));
  return rows.map(
    (row) => `  ${row.map((cell, j) => (j ? cell.padStart(widths[j]) : cell.padEnd(widths[j]))).join("   ")}`,
  );
}
