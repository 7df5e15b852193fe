/** What the host asks of the runtime inside the sandbox. Each request is `[Ask, ...operands]`. */
export enum Ask {
  Provide,
  Load,
  Outcome,
  Call,
  Apply,
  Source,
}

/** How a request ended. Each reply, in either direction, is `[Reply, value, args?]`. */
export enum Reply {
  Returned,
  Threw,
  Pending,
  Missing,
  Refused,
}

/** The global through which generated code reaches the runtime. */
export const RUNTIME = "__vecgrade";

/** Inside the sandbox, each file of a submission is named by this and a number. */
export const STUDENT_MODULE = "student:";
