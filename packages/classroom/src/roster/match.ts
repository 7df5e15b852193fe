import { groupBy } from "../lists.ts";
import type { Person, Platform } from "../person.ts";
import type { Enrolled, Roster } from "./roster.ts";

/** Everything that has each key. */
function indexBy<T>(items: T[], keysOf: (item: T) => (string | undefined)[]): (key: string | undefined) => T[] {
  const index = groupBy(items, (item) => new Set(keysOf(item).filter(Boolean)));
  return (key) => index.get(key) ?? [];
}

/** Both platforms drop punctuation from the names in a download. */
export const lettersOf = (name: string): string => name.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();

/** A group's name with only what Moodle and unzipping change taken out, so that "Team 1.1" is not "Team 11". */
const groupKey = (name: string): string =>
  name
    .replace(/amp;|[&<>"`|':\\/]/g, "")
    .replace(/[\s_?*]+/g, " ")
    .trim();

/** Moodle numbers groups and participants alike, so a number needs a name that agrees with it. */
function participantTest(people: Person[]): (person: Person, student: Enrolled) => boolean {
  // A blind download gives everyone the word for "Participant", which need not be the worksheet's word.
  const isBlind = people.length > 1 && people.every(({ name }) => name === people[0].name);
  return (person, { id, name, row }) => {
    if (isBlind) return true;
    const letters = lettersOf(person.name);
    // Older versions put the group's name before the student's.
    const endsWith = (text: string): boolean => lettersOf(text) !== "" && letters.endsWith(lettersOf(text));
    const identifier = row.cells.find((cell) => cell.trim().endsWith(id)) ?? "";
    return endsWith(name) || endsWith(identifier.trim().slice(0, -id.length));
  };
}

/** The rows that a person's ids point to. */
function rowsByIdIn(roster: Roster, platform: Platform, people: Person[]): (person: Person) => Enrolled[] {
  const byId = indexBy(roster.students, ({ id }) => [id]);
  if (platform === roster.platform) {
    const agrees = platform === "moodle" ? participantTest(people) : () => true;
    return (person) => byId(person.id).filter((student) => agrees(person, student));
  }
  // One platform's numbers mean nothing on another.
  if (platform === "canvas" || platform === "moodle") return () => [];
  const byAlias = indexBy(roster.students, ({ aliases }) => aliases.map((alias) => alias.toLowerCase()));
  return ({ id, email }) => [
    ...new Set([
      ...(platform === "folders" ? byId(id) : []),
      ...byAlias(id.toLowerCase()),
      ...byAlias(email?.toLowerCase()),
    ]),
  ];
}

/** The members of the Moodle group that a submission is named after, unless two groups could have that name. */
function membersIn(roster: Roster, groups: Person[]): (group: Person) => Enrolled[] {
  const membersOf = indexBy(roster.students, ({ group }) => [group && groupKey(group)]);
  const namesakes = indexBy(groups, ({ name }) => [groupKey(name)]);
  return ({ name }) => {
    const members = membersOf(groupKey(name));
    const isOneGroup =
      namesakes(groupKey(name)).length === 1 && members.every(({ group }) => group === members[0].group);
    return isOneGroup ? members : [];
  };
}

/** Everyone in `people` who is each enrolled student, or is their group. Where there is doubt there is no match. */
export function matchRoster<P extends Person>(roster: Roster, platform: Platform, people: P[]): Map<Enrolled, P[]> {
  // Elsewhere one id may be two people's: Gradescope's are typed by hand, and Moodle's may be a group's.
  const isOnePerson = platform === "folders" || platform === "canvas";
  const rowsOf = rowsByIdIn(roster, platform, people);
  const rowsById = (person: P): Enrolled[] => rowsOf({ ...person, id: (isOnePerson && person.sharedId) || person.id });
  const groups = platform === "moodle" ? people.filter((person) => rowsById(person).length === 0) : [];
  const members = membersIn(roster, groups);
  return groupBy(people, (person) => {
    const rows = rowsById(person);
    if (rows.length > 1) return [];
    return rows.length > 0 ? rows : members(person);
  });
}
