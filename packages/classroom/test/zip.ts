import { strToU8, zipSync } from "fflate";

export const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, content]) => [path, typeof content === "string" ? strToU8(content) : content]),
    ),
  );

/** A date is a count of days, in the style that shows it as a date and a time. */
function cellXml(value, at) {
  if (value instanceof Date)
    return `<c r="${at}" s="1"><v>${(value.getTime() / 86_400_000 + 25_569).toFixed(10)}</v></c>`;
  return typeof value === "number"
    ? `<c r="${at}"><v>${value}</v></c>`
    : `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
}
const rowXml = (cells, i) =>
  `<row r="${i + 1}">${cells.map((value, j) => cellXml(value, `${"ABCDEFGH"[j]}${i + 1}`)).join("")}</row>`;

/** The least that makes an .xlsx file. Each tab is a list of rows. */
export function workbookOf(...tabs) {
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const each = (draw) => tabs.map((_, i) => draw(i + 1)).join("");
  return zipOf({
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${each((n) => `<sheet name="T${n}" sheetId="${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((n) => `<Relationship Id="r${n}" Type="${type}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}<Relationship Id="s" Type="${type}/styles" Target="styles.xml"/></Relationships>`,
    "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      tabs.map((rows, i) => [
        `xl/worksheets/sheet${i + 1}.xml`,
        `<worksheet><sheetData>${rows.map(rowXml).join("")}</sheetData></worksheet>`,
      ]),
    ),
  });
}
