import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { answer, stub, work } from "./class.ts";
import { eventually, schoolWithRubric } from "./review.ts";

const executablePath = process.env.PATH.split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
  .find((path) => existsSync(path));

describe.skipIf(!executablePath && !process.env.CI)("in Chromium", () => {
  let browser = null;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath });
  });
  afterAll(() => browser?.close());

  /** A tab on which any error, and any script of a student's, fails the test. */
  async function tabOn(url, width = 1400) {
    const page = await browser.newPage({ viewport: { width, height: 900 } });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.goto(url);
    const shows = (selector, text) =>
      eventually(async () => expect((await page.locator(selector).allInnerTexts()).join("\n")).toMatch(text));
    return { page, shows, type: (text) => page.keyboard.type(text) };
  }

  async function reviewOf(files) {
    const place = schoolWithRubric(files);
    await place.batch("hw");
    return { ...place, ...(await place.review()) };
  }

  test("from a mistake to its students, who are marked and commented on from the keyboard", async () => {
    const { url, column, read } = await reviewOf({
      ...work("ann", "\nreturn x + 2"),
      ...work("bo", "return 2 + x"),
      ...work("cy"),
    });
    const { page, shows, type } = await tabOn(url);
    await page.getByRole("link", { name: "This adds two." }).click();
    await shows(".member .entry", /^ann\s+to mark\s+bo\s+to mark$/);
    await type("cMultiply here.\n");
    await shows(".notices", "Saved: comment for 2 students.");

    await type("j");
    await shows(".listing", "return x + 2");
    await shows(".report", /double\(7919\)[\s\S]*15838/);
    await shows(".marked", "return x + 2");
    await type("cSee the lesson.\n");
    await shows(".listing", /return x \+ 2 }[\s\S]*See the lesson\./);
    await type("2\n1,5\nj0\n3\n");
    await eventually(() => expect(column("total")).toEqual({ ann: "8.5", bo: "8", cy: "" }));
    await shows("h1", /^bo\s.*\s8\/15$/);
    expect(read("out/feedback/ann.html")).toMatch(/Multiply here\.[\s\S]*double\.ts, line 2/);
    expect(read("out/feedback/ann.html")).not.toContain("7919");

    await type("2");
    await page.keyboard.press("Escape");
    await type("u");
    await shows(".notices", "Undone: Design 3 for bo.");
    await eventually(() => expect(column("total").bo).toBe(""));
  });

  test("a mark for a group keeps the marks that are there, and passes over unticked and unstarted work", async () => {
    const { url, mark, column } = await reviewOf({
      ...work("ann"),
      ...work("bo"),
      ...work("cy"),
      "class/di/double.ts": stub("double"),
    });
    await mark("style", 0, ["ann"]);
    const { page, type } = await tabOn(`${url}#set=all`);
    await page.getByLabel("Choose cy").uncheck();
    await type("2\n");
    await eventually(() => expect(column("style")).toEqual({ ann: "0", bo: "2", cy: "", di: "0" }));
  });

  test("two tabs see each other's work, and neither overwrites it nor loses its own", async () => {
    const { url, stop, column } = await reviewOf(work("ann"));
    const [one, two] = [await tabOn(`${url}#student=ann`), await tabOn(`${url}#student=ann`)];
    for (const tab of [one, two]) await tab.shows(".listing", "return 2 * x");
    await one.type("1");
    await two.type("2\n3\nCFrom the second.\n");
    await one.shows(".general", "From the second.");
    await one.type("\n");
    await one.shows(".failure", "Style for ann was just set to 2 in another tab");

    await one.page.getByRole("button", { name: "Edit" }).click();
    await one.type(" And the first.");
    await two.page.getByRole("button", { name: "Remove" }).click();
    await eventually(async () => expect(await one.page.locator(".members .badge").count()).toBe(0));
    await one.type("\n");
    await two.shows(".general", "From the second. And the first.");

    await stop();
    expect(column("total").ann).toBe("15");
    await two.type("cToo late.\n");
    await two.shows(".failure", "Not saved: comment on line 1");
    expect(await two.page.getByRole("textbox", { name: "Comment on line 1" }).inputValue()).toBe("Too late.");
  });

  test("a student's earlier attempt and similar work are a step away, and a half-written comment waits", async () => {
    const copied = Array.from({ length: 20 }, (_, i) => `x = x * ${i} + 1;\n`).join("");
    const { url, write, batch } = await reviewOf({ ...work("ann", "return 7 * x"), ...work("bo", copied) });
    const { page, shows, type } = await tabOn(`${url}#student=ann`);
    await shows(".listing", "return 7 * x");
    await type("cNot se");
    write(work("ann", `// Mine.\n${copied}`));
    await batch();
    await shows(".card", "double 100%");
    await type("ven.\n");
    await shows(".listing", "Mine.");
    await type("a");
    await shows(".work", /does not count[\s\S]*return 7 \* x[\s\S]*Not seven\.[\s\S]*55433/);
    await type("cHalf");
    await page.keyboard.press("Escape");
    await type("j");
    await shows("h1", "bo");
    await page.goBack();
    expect(await page.getByRole("textbox", { name: "Comment on line 1" }).inputValue()).toBe("Half");
    await page.getByRole("link", { name: "double 100%" }).click();
    await shows(".sides > p", /^ann double\.ts\s+bo double\.ts$/);
  });

  test("students' text stays text in every view, and no view is wider than a phone", async () => {
    const markup = "<img src=x onerror=alert(1)>";
    const code = answer("double", `// </span>${markup}\nthrow new Error("${markup}${"wide".repeat(40)}")`);
    const names = [markup, "__proto__"];
    const { url, comment } = await reviewOf(Object.fromEntries(names.map((name) => [`class/${name}/double.ts`, code])));
    await comment(names, markup, { exercise: "double", on: "marked" });
    const student = new URLSearchParams({ student: markup });
    const { page, shows } = await tabOn(url, 360);
    for (const [path, selector] of [
      ["#", "main"],
      ["#set=all", ".member"],
      [`#${student}`, ".report"],
      ["#student=__proto__", ".staff"],
      [`feedback?${student}`, ".listing"],
    ]) {
      await page.goto(url + path);
      await shows(selector, path === "#" ? "Failed checks" : markup);
      expect(await page.evaluate(() => [document.images.length, document.documentElement.scrollWidth])).toEqual([
        0, 360,
      ]);
    }
  });
});
