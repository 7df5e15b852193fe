import { type Course, sumPoints } from "@vecgrade/harness";
import type { Settings } from "../batch/settings.ts";
import { readRoster } from "../roster/read.ts";
import type { Roster } from "../roster/roster.ts";
import type { Person, Platform } from "../sources/hand-in.ts";
import { type Entry, entryOf } from "./entry.ts";
import { membersOf } from "./members.ts";
import { type Overrides, readOverrides } from "./overrides.ts";
import type { Standing } from "./standing.ts";

/** How scores become a gradebook. */
export interface Rules {
  maxScore: number;
  roster?: Roster;
  overrides: Overrides;
  entriesFor(standings: Standing[]): Entry[];
}

interface Class {
  course: Course;
  ids: string[];
  platform: Platform;
  people: Person[];
}

async function pointsOf(course: Course, id: string): Promise<number> {
  return sumPoints(Object.values((await course.exercise(id)).definition.checks).map((check) => check.points));
}

/** Reads the teacher's files. This comes before any grading, so that a slip in one costs no wait. */
export async function rulesFor({ course, ids, platform, people }: Class, settings: Settings): Promise<Rules> {
  const points = await Promise.all(ids.map((id) => pointsOf(course, id)));
  const maxScore = sumPoints(points);
  const limits = new Map(ids.map((id, i) => [id, points[i]])).set("penalty", maxScore).set("total", maxScore);
  const roster = settings.roster && readRoster(settings.roster, settings.rosterColumn);
  const students = (): string[] => membersOf(people, platform, roster).map(({ id }) => id);
  const overrides: Overrides = settings.overrides ? readOverrides(settings.overrides, students(), limits) : new Map();
  return {
    maxScore,
    roster,
    overrides,
    entriesFor: (standings) =>
      membersOf(standings, platform, roster).map((member) => entryOf(member, ids, settings, overrides.get(member.id))),
  };
}
