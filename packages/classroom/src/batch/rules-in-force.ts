// What a batch says of the deadline and the late policy, and of how far the source let it apply them.
import type { LatePolicy } from "@vecgrade/harness";
import { latePercent } from "@vecgrade/harness/deadline";
import { counted } from "@vecgrade/reports/wording";
import type { GradebookEntry } from "../gradebook/entry.ts";
import { sentences } from "../lists.ts";
import type { RecordedRun } from "./record.ts";

function penaltyText({ perDay, flat }: LatePolicy = {}): string {
  return perDay ? `a penalty of ${perDay}% a day` : flat ? `a penalty of ${flat}%` : "no penalty";
}

function aboutDeadline({ facts, rules: { declared, deadline, late } }: RecordedRun): string[] {
  if (!deadline) return [];
  const hasTimes = facts.attempts.some(({ submittedAt, lateBy }) => submittedAt ?? lateBy);
  if (!hasTimes && declared?.due === undefined) return ["--due is not used: this download holds no times."];
  const grace = late?.graceMinutes ? `, with ${counted(late.graceMinutes, "minute")} of grace` : "";
  const cutOff = deadline.cutOff ? ` The cut-off is ${deadline.localText(deadline.cutOff.toMillis())}.` : "";
  return [`Due at ${deadline.text}${grace}.${cutOff}`];
}

function aboutCommits({ facts: { attempts, pins = [] }, members, rules: { deadline } }: RecordedRun): string[] {
  if (!attempts.some(({ commit }) => commit)) return [];
  if (!deadline) return ["There is no deadline, so each repository is graded as it is now."];
  const claim = "A commit's date is the student's own claim.";
  if (pins.length === 0)
    return [`${claim} To stop later commits from being dated back, run with --pin after the deadline.`];
  const times = pins.map(({ at }) => deadline.localText(at));
  const pinned = new Set(pins.flatMap(({ commits }) => commits.map(([id]) => id)));
  const unpinned = members.filter(
    (member) => member.attempts.length > 0 && !member.attempts.some(({ person }) => pinned.has(person.id)),
  );
  return [
    `${claim} Pinned at ${[...new Set(times)].join(" and ")}: a commit that was not there counts from then.`,
    ...sentences(unpinned.length > 0 && `No pin holds a repository of ${unpinned.map(({ id }) => id).join(", ")}.`),
  ];
}

export function rulesInForce(run: RecordedRun, entries: GradebookEntry[]): string[] {
  const { rules, latenessOf, awaited, missingResults } = run;
  const { declared, late, lateDays } = rules;
  const students = (test: (entry: GradebookEntry) => unknown): string | undefined => {
    const { length } = entries.filter(test);
    return length > 0 ? counted(length, "student") : undefined;
  };
  const lateOnes = students((entry) => entry.late);
  const unsaid = students((entry) => entry.late && entry.daysLate === undefined);
  const untimed = students(
    (entry) => entry.late === undefined && entry.member.attempts.length > 0 && entry.undecided.length === 0,
  );
  const spenders = students(({ lateDaysUsed }) => lateDaysUsed > 0);
  const extended = students(({ member }) => latenessOf(member).isExtended);
  const flat = latePercent(late ?? {}, undefined);
  const needsTimes = late?.perDay || late?.graceMinutes || late?.cutOff || lateDays > 0;
  const isAnyKnown = entries.some((entry) => entry.late !== undefined);
  return sentences(
    declared &&
      `The assignment is ${declared.id}, and the ${declared.attempt ?? "latest"} answer to each exercise counts.`,
    declared?.noCredit?.length && `Checked, but worth no points: ${declared.noCredit.join(", ")}.`,
    ...aboutDeadline(run),
    ...aboutCommits(run),
    lateOnes && `Late: ${lateOnes}, with ${penaltyText(late)}.`,
    unsaid &&
      needsTimes &&
      `The source does not say how late, so the flat share of ${flat}% applies to ${unsaid}, who spend no late days.`,
    untimed &&
      flat > 0 &&
      (isAnyKnown
        ? `No penalty applies to ${untimed}, of whom nothing says whether they were late.`
        : "No penalty applies: nothing here says who was late."),
    spenders && `Late days were used by ${spenders}.`,
    missingResults.length > 0 &&
      `No folder beside this one holds results of ${missingResults.join(", ")}, so no late days count as used there until one does.`,
    extended && `Extensions for ${extended}.`,
    awaited.length > 0 && `These have an extension, but have handed in nothing under that id: ${awaited.join(", ")}.`,
  );
}
