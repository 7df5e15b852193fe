import { COLOURS } from "./charts.ts";

export const STYLE = `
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
