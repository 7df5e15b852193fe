import type { DecimalMark } from "./numbers.ts";
import { Sheet } from "./sheet.ts";

/** Cells such as 1,234, met before their column's mark was known. Until `settle`, they are held as decimals. */
export class Doubts {
  private readonly list = new Sheet(3);
  private readonly entry = new Float64Array(3);

  add(index: number, place: number, separator: DecimalMark): void {
    this.entry[0] = index;
    this.entry[1] = place;
    this.entry[2] = separator.charCodeAt(0);
    this.list.append(this.entry);
  }

  /** Makes thousands of those whose separator is not the mark at their column's place. */
  settle(sheet: Sheet, marks: Map<number, DecimalMark | undefined>): void {
    for (const [indexes, places, separators] of this.list.pages([0, 1, 2])) {
      for (let k = 0; k < indexes.length; k++) {
        const mark = marks.get(places[k]);
        if (!mark || mark.charCodeAt(0) === separators[k]) continue;
        sheet.set(indexes[k], places[k], Math.round(sheet.get(indexes[k], places[k]) * 1000));
      }
    }
  }
}
