import type { Fit } from "../pipeline/fit.ts";
import { printable } from "../table/input-error.ts";
import type { Table } from "../table/read-table.ts";
import { describe } from "./describe.ts";

export function asText(table: Table, fit: Fit): string {
  const { headline, notes, model, errors } = describe(table, fit);
  return [headline, ...notes, "", ...aligned(model), "", ...aligned(errors)].map(printable).join("\n");
}

export function asJson({ data, target, droppedRows, skippedColumns, notes }: Table, fit: Fit): string {
  const { method, settings, train, test, history } = fit;
  const [w, bias] = fit.model;
  // An object would move names such as "2" and "1" into numeric order. A proxy keeps the order of the features.
  const byName = Object.fromEntries(data.names.map((name, j) => [name, w[j]]));
  const weights = new Proxy(byName, { ownKeys: () => data.names });
  const rows = data.y.length;
  const result = {
    target,
    method,
    bias,
    weights,
    rows,
    droppedRows,
    skippedColumns,
    notes,
    train,
    test,
    settings,
    history,
  };
  return JSON.stringify({ schemaVersion: 1, ...result }, null, 2);
}

/** Names to the left and figures to the right. */
function aligned(rows: string[][]): string[] {
  const widths = rows[0].map((_, j) => Math.max(...rows.map((row) => row[j].length)));
  return rows.map(
    (row) => `  ${row.map((cell, j) => (j ? cell.padStart(widths[j]) : cell.padEnd(widths[j]))).join("   ")}`,
  );
}
