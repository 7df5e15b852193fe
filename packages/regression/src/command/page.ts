import { escape as escapeHtml } from "html-escaper";
import { type Dataset, predictions, selectRows } from "../pipeline/dataset.ts";
import { type Fit, fit } from "../pipeline/fit.ts";
import { collect } from "../pipeline/parts.ts";
import { spreadOf } from "../scaling.ts";
import type { DataTable } from "../table/read-table.ts";
import { COLOURS, chartedRows, type Dot, lossChart, rangeOf, scatter, WORST_ROWS } from "./charts.ts";
import { counted, describe, describeSettings, figure } from "./output.ts";

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif; }
body { max-width: 1140px; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word; }
h1 { font-size: 1.6rem; margin-bottom: 0.4rem; }
h2 { font-size: 1.2rem; margin: 2rem 0 0.4rem; }
p { margin: 0.2rem 0; }
.tables { display: flex; flex-wrap: wrap; gap: 1rem 4rem; align-items: start; margin: 1rem 0; overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.15rem 0 0.15rem 1.5rem; text-align: right; border-bottom: 1px solid #8884; }
tr > :first-child { padding-left: 0; text-align: left; }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(300px, 1fr)); gap: 1.5rem; margin-top: 1rem; }
figure { margin: 0; }
figure svg { width: 100%; }
figure p { font-size: 0.85rem; }
figcaption { font-weight: 600; }
.train { color: ${COLOURS.train}; }
.test { color: ${COLOURS.test}; }
`;

const MOST_FEATURE_CHARTS = 12;

/** One self-contained page, with no scripts: the model, its errors, the loss curve, and the data. */
export function page(fileName: string, table: DataTable, result: Fit): string {
  const { target } = table;
  const data = collect(table.data);
  const { headline, notes, model, errors } = describe(table, result);
  const n = data.y.length;
  const predicted = predictions(data, result.model);
  const residuals = data.y.map((actual, i) => actual - predicted[i]);
  const charted = data.columns.slice(0, MOST_FEATURE_CHARTS);
  const shown = chartedRows(residuals, [predicted, data.y, ...charted]);
  const held = new Set(result.split.test);
  const points = (x: Float64Array, y: Float64Array): Dot[] =>
    Array.from(shown, (row) => ({ x: x[row], y: y[row], test: held.has(row) }));
  const features = charted.map((column, j) =>
    chart(data.names[j], scatter(points(column, data.y), data.names[j], target)),
  );
  const sampleNote = `The charts show ${counted(shown.length, "row")}: the ${WORST_ROWS} with the largest residuals, those at the ends of each axis, and others evenly spaced through the file.`;

  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(`${target} in ${fileName}`)}</title>
<style>${STYLE}</style>
<h1>${escapeHtml(fileName)}</h1>
${[`${headline}.`, ...notes].map(paragraph).join("\n")}
<div class="tables">${tableOf(model)}${tableOf(errors)}</div>
<h2>The fit</h2>
${result.test ? '<p><span class="train">●</span> training rows <span class="test">●</span> test rows</p>' : ""}
${n > shown.length ? paragraph(sampleNote) : ""}
<div class="charts">
${lossFigure(data, result)}
${chart("Predicted against actual", scatter(points(data.y, predicted), "actual", "predicted", "diagonal"))}
${chart("Residuals", scatter(points(predicted, residuals), "predicted", "actual − predicted", "zero"))}
</div>
<h2>The data</h2>
<div class="tables">${tableOf(summary(data, target))}</div>
${features.length < data.names.length ? paragraph(`The first ${features.length} features are charted.`) : ""}
<div class="charts">${features.join("\n")}</div>
</html>
`;
}

/** An exact method takes no steps, so its page shows how batch descent would approach its loss. */
function lossFigure(data: Dataset, result: Fit): string {
  if (result.history) {
    const note = result.method === "sgd" ? "Each point is the mean loss of the batches since the point before." : "";
    return chart("Loss curve", lossChart(result.history), note);
  }
  const descent = fit(selectRows(data, result.split.train), { method: "batch" });
  const note = `Dashed: the exact fit. Solid: batch descent, for comparison, with ${describeSettings(descent)}`;
  return chart("Loss curve", lossChart(descent.history ?? [], result.train.mse), note);
}

function summary(data: Dataset, target: string): string[][] {
  const names = [target, ...data.names];
  const rows = [data.y, ...data.columns].map((column, j) => {
    const { mean, std } = spreadOf(column);
    const [least, most] = rangeOf(column);
    return [names[j], ...[mean, least === most ? 0 : std, least, most].map((x) => figure(x))];
  });
  return [["column", "mean", "deviation", "least", "most"], ...rows];
}

function paragraph(text: string): string {
  return `<p>${escapeHtml(text)}</p>`;
}

function chart(title: string, svg: string, note = ""): string {
  return `<figure><figcaption>${escapeHtml(title)}</figcaption>${svg}${note && paragraph(note)}</figure>`;
}

function tableOf([heading, ...rows]: string[][]): string {
  const row = (tag: string, cells: string[]): string =>
    `<tr>${cells.map((cell) => `<${tag}>${escapeHtml(cell)}</${tag}>`).join("")}</tr>`;
  return `<table>${row("th", heading)}${rows.map((cells) => row("td", cells)).join("")}</table>`;
}
