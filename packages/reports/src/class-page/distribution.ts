import { type Html, html } from "../html/markup.ts";
import { percent, rounded } from "./parts.ts";

/** Tenths of the marks, and then full marks by themselves. */
const BINS = ["0", "10", "20", "30", "40", "50", "60", "70", "80", "90", "100"];

export function distribution(totals: number[], maxScore: number): Html {
  if (totals.length === 0) return html`<p class="dim">Nobody has a score.</p>`;
  const counts = BINS.map(() => 0);
  for (const total of totals) counts[Math.min(10, Math.floor((10 * total) / (maxScore || 1) + 1e-9))]++;
  const tallest = Math.max(...counts);
  const sorted = totals.toSorted((a, b) => a - b);
  const median = (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  const mean = totals.reduce((sum, total) => sum + total, 0) / totals.length;

  const columns = counts.map(
    (count, i) =>
      html`<li><span>${count}</span><span class="bar" style="height:${percent(count, tallest) / 10}rem"></span><span class="dim">${BINS[i]}%</span></li>`,
  );
  return html`<p>Out of ${maxScore} points, the mean is <b>${rounded(mean)}</b> and the median <b>${rounded(median)}</b>.
Each bar counts the students from its mark up to the next.</p>
<ol class="histogram">${columns}</ol>`;
}
