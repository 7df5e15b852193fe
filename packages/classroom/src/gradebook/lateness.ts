// One student's deadline: which of their attempts count, how late each is, and what that costs.
import { Deadline, latePercent } from "@vecgrade/harness/deadline";
import { lastSeen } from "../store/attempts.ts";
import type { Attempt, SeenDownload } from "../store/facts.ts";
import type { Extension } from "./extensions.ts";
import type { Member } from "./members.ts";
import type { MarkingRules } from "./rules.ts";

/** Whole days, or "unsaid" where the source calls work late and no more. Absent where it does not even say that. */
export type DaysLate = number | "unsaid" | undefined;

export const isLate = (days: DaysLate): boolean | undefined => (days === undefined ? undefined : days !== 0);

const END_OF_MINUTE = 59_999;

export class Lateness {
  /** With any extension. */
  readonly deadline?: Deadline;
  readonly isExtended: boolean;

  constructor(
    private readonly member: Member,
    private readonly rules: MarkingRules,
    private readonly downloads: SeenDownload[],
    private readonly extensions: Extension[],
    /** Before this assignment. */
    readonly lateDaysLeft: number,
  ) {
    this.deadline = rules.deadline && this.extended(rules.deadline);
    this.isExtended = extensions.length > 0;
  }

  /** What the source itself says, whatever deadline the student has. */
  isFlagged(attempt: Attempt): boolean | undefined {
    return attempt.late ?? this.rosterOn(attempt)?.late ?? attempt.lateOnRoster;
  }

  daysLate(attempt: Attempt): DaysLate {
    const time = this.timeOf(attempt);
    if (time !== undefined && this.deadline) return this.deadline.daysLate(time);
    const lateBy = this.lateBy(attempt);
    if (lateBy !== undefined) {
      const moodles = Deadline.at(END_OF_MINUTE, "utc", this.rules.late?.graceMinutes);
      return (this.member.enrolled?.hasExtension ? moodles : this.extended(moodles)).daysLate(lateBy);
    }
    const isFlagged = this.isFlagged(attempt);
    // Nothing shows that the work missed the extension too.
    return isFlagged === undefined ? undefined : isFlagged && !this.isExtended ? "unsaid" : 0;
  }

  /** When the work was handed in, if the source says. */
  timeOf(attempt: Attempt): number | undefined {
    if (attempt.submittedAt) return Date.parse(attempt.submittedAt);
    const lateBy = this.lateBy(attempt);
    // Moodle counts from the start of the deadline's minute, or from an extension that it knows of.
    const from = this.member.enrolled?.hasExtension ? this.deadline : this.rules.deadline;
    return lateBy === undefined ? undefined : from?.due.startOf("minute").plus(lateBy).toMillis();
  }

  /** Late days are spent only where they lower the penalty. */
  lateDaysFor(attempt: Attempt): number {
    const [days, { late = {} }] = [this.daysLate(attempt), this.rules];
    if (typeof days !== "number") return 0;
    const spent = Math.min(days, this.lateDaysLeft);
    return latePercent(late, days - spent) < latePercent(late, days) ? spent : 0;
  }

  /** The percentage of its score that an answer in this attempt loses. */
  percentLost(attempt: Attempt): number {
    const days = this.daysLate(attempt) ?? 0;
    return latePercent(this.rules.late ?? {}, days === "unsaid" ? undefined : days - this.lateDaysFor(attempt));
  }

  /** A repository is always open, so with no late policy its deadline is its cut-off. */
  isTooLate(attempt: Attempt): boolean {
    const time = this.timeOf(attempt);
    if (time === undefined || !this.deadline) return false;
    return attempt.commit && !this.rules.late ? this.daysLate(attempt) !== 0 : this.deadline.isPastCutOff(time);
  }

  /** Those of `attempts` that may earn marks, in the same order. */
  counted(attempts: Attempt[]): Attempt[] {
    const standing = this.standing(attempts).filter((attempt) => !this.isTooLate(attempt));
    const onTime = standing.filter((attempt) => attempt.commit && !isLate(this.daysLate(attempt)));
    // The commits before the last that is on time are drafts of it.
    return standing.filter((attempt) => !onTime.includes(attempt) || attempt === onTime.at(-1));
  }

  /**
   * Leaves out what earlier readings of a repository found and the last did not: its working files, or a commit that
   * the student has taken back. A commit that was seen after the deadline cannot be taken back.
   */
  standing(attempts: Attempt[]): Attempt[] {
    const lastRead = Math.max(...attempts.filter(({ commit }) => commit).map(lastSeen));
    return attempts.filter((attempt) => {
      if (lastSeen(attempt) >= lastRead) return true;
      if (attempt.commit) return this.deadline !== undefined && this.deadline.daysLate(attempt.commit.seenAt) > 0;
      return this.downloads[lastSeen(attempt)].path !== this.downloads[lastRead].path;
    });
  }

  /** Of several extensions, the longest holds. */
  private extended(deadline: Deadline): Deadline {
    const all = this.extensions.map(({ extend }) => extend(deadline));
    return all.reduce((latest, next) => (next.due > latest.due ? next : latest), deadline);
  }

  /** A worksheet speaks only of the latest attempt. */
  private rosterOn(attempt: Attempt): Member["enrolled"] {
    const { attempts, enrolled } = this.member;
    return attempt === attempts.at(-1) && enrolled?.late !== undefined ? enrolled : undefined;
  }

  private lateBy(attempt: Attempt): number | undefined {
    return (this.rosterOn(attempt) ?? attempt).lateBy;
  }
}
