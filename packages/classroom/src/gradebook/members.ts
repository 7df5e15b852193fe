import { groupBy } from "../lists.ts";
import { inOrder, type Person } from "../person.ts";
import { matchRoster } from "../roster/match.ts";
import type { Enrolled, Roster } from "../roster/roster.ts";
import { plain } from "../sheet.ts";
import { byRecency } from "../store/attempts.ts";
import type { Attempt, Facts } from "../store/facts.ts";

/** Someone who gets a row in the gradebook: because they handed in, because they are on the roster, or both. */
export interface Member {
  id: string;
  name: string;
  /** The id, made distinct where an unmatched submission bears the id of someone on the roster. */
  key: string;
  /** The other ids under which they have been in the gradebook. */
  formerIds: string[];
  /** The oldest first. */
  attempts: Attempt[];
  enrolled?: Enrolled;
}

/** The gradebook's rows, in order. */
export function membersOf({ platform = "folders", downloads, attempts }: Facts, roster?: Roster): Member[] {
  const attemptsOf = groupBy(attempts, ({ person }) => [person.id]);
  const recency = byRecency(downloads);
  const people = [...attemptsOf.values()].map((own) => own.sort(recency)[own.length - 1].person);

  function memberOf(own: Person[], enrolled?: Enrolled): Member {
    const attempts = own.flatMap(({ id }) => attemptsOf.get(id) ?? []);
    const latest = attempts.sort((a, b) => recency(a, b) || inOrder(a.person.id, b.person.id)).at(-1)?.person;
    // A Moodle submission may be a group's, and bear the group's id.
    const ids = enrolled && platform === "moodle" ? [] : own.map(({ id }) => id);
    const id = (ids.length > 0 ? (enrolled && latest?.sharedId) || latest?.id : enrolled?.id) ?? "";
    const formerIds = [...new Set(enrolled ? [...ids, enrolled.id] : ids)].filter((other) => other !== id);
    return { id, name: enrolled?.name || (latest?.name ?? ""), key: id, formerIds, attempts, enrolled };
  }

  const matches = roster ? matchRoster(roster, platform, people) : new Map<Enrolled, Person[]>();
  const matched = new Set([...matches.values()].flat());
  const members = [
    ...(roster?.students ?? []).map((enrolled) => memberOf(matches.get(enrolled) ?? [], enrolled)),
    ...people.filter((person) => !matched.has(person)).map((person) => memberOf([person])),
  ].sort((a, b) => inOrder(a.id, b.id));

  const ids = new Set(members.map(({ id }) => id));
  for (const [i, member] of members.entries()) {
    if (member.id === members[i - 1]?.id) member.key += "/unmatched";
    member.formerIds = member.formerIds.filter((id) => !ids.has(id));
  }
  return members;
}

/** The id that `typed` would be, but for letter case or the zeros that a spreadsheet drops. */
export function idLike(typed: string, ids: Iterable<string>): string | undefined {
  const loosely = (id: string): string => plain(id).replace(/^0+/, "");
  return [...ids].find((id) => loosely(id) === loosely(typed));
}

/** A worksheet speaks only of each student's latest attempt, so its word is kept for when there is a later one. */
export function keepRosterLateness(members: Member[]): void {
  for (const { attempts, enrolled } of members) {
    const latest = attempts.at(-1);
    // A worksheet that is newer than the download may call a later attempt late, which says nothing of this one.
    if (!latest || enrolled?.late === undefined || latest.lateOnRoster === false) continue;
    latest.lateOnRoster = enrolled.late;
    latest.lateBy = enrolled.late ? (latest.lateBy ?? enrolled.lateBy) : undefined;
  }
}
