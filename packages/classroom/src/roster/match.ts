import type { Person, Platform } from "../sources/hand-in.ts";
import type { Enrolled, Roster } from "./roster.ts";

/** Moodle drops punctuation from the names in a download. */
const bare = (name: string): string => name.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();

/** Everything that has each key. */
function indexBy<T>(items: T[], keysOf: (item: T) => (string | undefined)[]): (key: string | undefined) => T[] {
  const index = new Map<string | undefined, T[]>();
  for (const item of items) {
    for (const key of new Set(keysOf(item).filter(Boolean))) {
      if (!index.get(key)?.push(item)) index.set(key, [item]);
    }
  }
  return (key) => index.get(key) ?? [];
}

/** Moodle numbers groups and participants alike, and participants anew for each assignment, so names must agree too. */
function agreesOnMoodle(person: Person, { name, row }: Enrolled): boolean {
  if (name) return bare(person.name).endsWith(bare(name));
  return row.cells.some((cell) => bare(cell) === bare(person.name + person.id));
}

function candidatesIn(roster: Roster, platform: Platform): (person: Person) => Enrolled[] {
  const byId = indexBy(roster.students, ({ id }) => [id]);
  if (platform === roster.platform) {
    return (person) => byId(person.id).filter((row) => platform !== "moodle" || agreesOnMoodle(person, row));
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

/** Whose submission each enrolled student has. Where there is any doubt there is no match, and a name alone is none. */
export function matchRoster<P extends Person>(roster: Roster, platform: Platform, people: P[]): Map<Enrolled, P> {
  const candidates = candidatesIn(roster, platform);
  const claims = people.map((person) => ({ person, rows: candidates(person) }));
  const claimsOn = indexBy(claims, ({ rows }) => rows.map(({ id }) => id));
  const groupsNamed = indexBy(platform === "moodle" ? claims : [], ({ person, rows }) =>
    rows.length === 0 ? [bare(person.name)] : [],
  );

  const matches = new Map<Enrolled, P>();
  for (const student of roster.students) {
    const own = claimsOn(student.id);
    const [claim, rival] = own.length > 0 ? own : groupsNamed(student.group && bare(student.group));
    if (claim && !rival && claim.rows.length <= 1) matches.set(student, claim.person);
  }
  return matches;
}
