import { unreadWork } from "@vecgrade/harness";
import { describe, expect, test } from "vitest";
import { folderOf } from "../../../test/run-grade.ts";
import { matchRoster } from "../src/roster/match.ts";
import { fillRoster } from "../src/roster/roster.ts";
import { contentsOf, rosterOf } from "./download.ts";

// Every name here is made up, and the translations only have the form of Moodle's.
const LANGUAGES = {
  English: {
    header:
      "Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments",
    participant: "Participant ",
    statuses: ["Submitted for grading", "Draft (not submitted)", "No submission"],
  },
  German: {
    header:
      "ID,Vollständiger Name,E-Mail-Adresse,Status,Gruppe,Bewertung,Bestwertung,Bewertung kann geändert werden,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),Feedback als Kommentar",
    participant: "Teilnehmer/in",
    statuses: ["Zur Bewertung abgegeben", "Entwurf (nicht abgegeben)", "Keine Abgabe"],
  },
  Japanese: {
    header:
      "ID,フルネーム,メールアドレス,ステータス,グループ,評点,最大評点,評定は変更可能です,最終更新日時 (提出),最終更新日時 (評定),フィードバックコメント",
    participant: "参加者 ",
    statuses: ["評定のため提出済み -  - ", "下書き (未提出) -  - ", "提出なし -  - "],
  },
};
const CLASS = [
  ["Ann O'Test", "Team 1.1"],
  ["Bo Test", "Team 11"],
  ["Cy Test", "R&D_2"],
];

/** Who each participant is matched with. `people` are the names and ids in a download. */
function matched(roster, people) {
  const matches = matchRoster(
    roster,
    "moodle",
    people.map(([name, id]) => ({ name, id })),
  );
  return Object.fromEntries(
    [...matches].map(([{ id }, own]) => [id, own.map(({ name, id }) => `${name}_${id}`).join()]),
  );
}

describe.each(Object.entries(LANGUAGES))("a worksheet in %s", (_, { header, participant, statuses }) => {
  function worksheet({ isBlind = false, hasGroups = false } = {}) {
    const rows = CLASS.map(([name, group], i) => [
      ...[`${participant}${i + 5}`, name, `s${i}@example.edu`, statuses[i], group, i ? "" : "3.00", "10.00", "Y"],
      ...["4.1.2027 10:00", i ? "-" : "5.1.2027 10:00", "See line 3"],
    ]);
    const isShown = (_, column) => !(isBlind && [1, 2].includes(column)) && (hasGroups || column !== 4);
    return rosterOf(...[header.split(","), ...rows].map((cells) => cells.filter(isShown).join()));
  }
  const blind = participant.replace("/", "").trim();

  test("is filled with a new time and no comments, for the marked rows only", () => {
    const roster = worksheet();
    const headings = header.split(",").filter((_, column) => [0, 1, 5, 9].includes(column));
    expect(fillRoster(roster, new Map([[roster.students[0], 15]]), 20, new Date("2027-02-01T09:30:00.5Z"))).toBe(
      `\ufeff${headings}\r\n${participant}5,Ann O'Test,7.5,2027-02-01T09:30:00Z\r\n`,
    );
  });

  test.each([false, true])("matches a blind download (blind itself: %s)", (isBlind) => {
    expect(matched(worksheet({ isBlind }), [[blind, "6"]])).toEqual({ 6: `${blind}_6` });
    const otherWord = ["5", "6", "7"].map((id) => ["Anonym", id]);
    expect(Object.keys(matched(worksheet({ isBlind }), otherWord))).toEqual(["5", "6", "7"]);
  });

  test("matches a number only with its name, and never a name alone", () => {
    const people = [
      ["Ann OTest", "5"],
      ["Somebody Else", "6"],
      ["Cy Test", "99"],
    ];
    expect(matched(worksheet(), people)).toEqual({ 5: "Ann OTest_5" });
  });

  test.each([false, true])("gives each group its own members (blind: %s)", (isBlind) => {
    const groups = [
      ["Team 1.1", "6"],
      ["Team 11", "5"],
      ["Ramp;D 2", "1"],
    ];
    const roster = worksheet({ isBlind, hasGroups: true });
    expect(matched(roster, groups)).toEqual({ 5: "Team 1.1_6", 6: "Team 11_5", 7: "Ramp;D 2_1" });
    expect(matched(roster, groups.slice(1, 2))).toEqual({ 6: "Team 11_5" });
  });

  test.each([false, true])("tells which work is a draft (blind: %s)", async (isBlind) => {
    const files = Object.fromEntries([5, 6].map((id) => [`${blind}_${id}_assignsubmission_file/a.ts`, "x"]));
    const { handIns } = await contentsOf(folderOf(files), worksheet({ isBlind }));
    expect(handIns.map(({ isDraft }) => isDraft)).toEqual([undefined, true]);
  });
});

test("groups whose names are the same in a download match nobody", () => {
  const roster = rosterOf("Identifier,Group,Grade", "Participant 5,Team 1/1,", "Participant 6,Team 11,");
  expect(matched(roster, [["Team 11", "1"]])).toEqual({});
});

test("a participant's row is never taken for the header", () => {
  const rows = ["5", "6"].map((id) => `Teilnehmer/in${id},Bo Test,Abgegeben,3.00,10.00`);
  expect(() => rosterOf(...rows)).toThrow(/neither a Canvas/);
});

test("online text is unread work, unless nothing was typed", async () => {
  const page = (body) => `<!DOCTYPE html><html><head><meta charset="UTF-8"></head><body>${body}</body></html>`;
  const { handIns } = await contentsOf(
    folderOf({
      "Ann Test_5_assignsubmission_onlinetext/onlinetext.html": page("<p>export function a() {}</p>"),
      "Bo Test_6_assignsubmission_onlinetext_onlinetext.html": page("<p>&nbsp;</p>"),
    }),
  );
  expect(
    handIns.map((submission) =>
      unreadWork(submission, [{ id: "a", stub: "", otherStubs: {}, given: {} }], ["a"]).get("a"),
    ),
  ).toEqual([expect.stringContaining("is text typed into the platform"), undefined]);
});
