import { CourseError } from "@vecgrade/harness";
import type { Connection } from "./redis.ts";
import { announce, listenTo } from "./roll-call.ts";

/** Silence is mentioned after this many calls. */
const PATIENT_CALLS = 2;

export interface Attendance {
  /** Call once a second. Throws when no worker of this course has answered for `waitSeconds` calls in a row. */
  call(isWaiting: boolean): void;
  close(): void;
}

export function takeAttendance(
  { redis, address }: Connection,
  fingerprint: string,
  waitSeconds: number,
  say: (text: string) => void,
): Attendance {
  let unanswered = 0;
  const others = new Set<string>();
  const subscriber = listenTo(redis, "workers", (theirs) => {
    if (theirs === fingerprint) unanswered = 0;
    else if (!others.has(theirs)) {
      others.add(theirs);
      say(`A worker refuses these jobs: its fingerprint is ${theirs}, and this course's is ${fingerprint}.`);
    }
  });

  function trouble(): string {
    if (redis.status !== "ready") return `Redis at ${address} has stopped answering.`;
    if (others.size === 0) return `No worker is connected to Redis at ${address}. Start one with \`grade worker\`.`;
    return `No worker at ${address} has this fingerprint. Give each the same course, seed and version of grade.`;
  }

  return {
    call(isWaiting) {
      announce(redis, "batches", fingerprint);
      unanswered = isWaiting ? unanswered + 1 : 0;
      if (unanswered > waitSeconds) throw new CourseError(`${trouble()} Run this again to go on from here.`);
      if (unanswered === PATIENT_CALLS + 1) say(`${trouble()} Waiting up to ${waitSeconds} seconds.`);
    },
    close: () => subscriber.disconnect(),
  };
}
