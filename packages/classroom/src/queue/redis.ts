import { CourseError, messageOf } from "@vecgrade/harness";
import { Redis } from "ioredis";
import pTimeout from "p-timeout";

const CONNECT_MS = 5000;
const RECONNECT_MS = 500;
const CLOSE_MS = 1000;

export interface Connection {
  redis: Redis;
  /** Host and port. The URL may hold a password, so it is never printed. */
  address: string;
  /** Also stops every duplicate of the client from connecting again. */
  close(): void;
}

function addressOf(url: string): string {
  const parsed = URL.parse(url);
  if (!parsed?.hostname || !/^rediss?:$/.test(parsed.protocol) || !/^\/?\d*$/.test(parsed.pathname) || parsed.hash) {
    throw new CourseError(
      "--queue takes a URL such as redis://HOST:6379/0. Put the password in VECGRADE_QUEUE_PASSWORD, or percent-encode any @ / # ? or % in it.",
    );
  }
  return `${parsed.hostname}:${parsed.port || 6379}`;
}

/** Errors after the first connection are outages, which the client rides out by connecting again. */
export const ignoringErrors = <T extends { on(event: "error", listener: () => void): unknown }>(emitter: T): T => {
  emitter.on("error", () => {});
  return emitter;
};

/** While Redis is away, commands wait for it without end, and so does closing a queue. */
export const atMostBriefly = (work: Promise<unknown>): Promise<unknown> =>
  pTimeout(work, { milliseconds: CLOSE_MS }).catch(() => {});

function causeOf(error: unknown): string {
  if (error instanceof URIError)
    return "a % in the URL must be written %25. VECGRADE_QUEUE_PASSWORD takes any password as it is.";
  const { code } = error as NodeJS.ErrnoException;
  if (code) return code === "ECONNREFUSED" ? "nothing is listening there" : code;
  if (messageOf(error).startsWith("NOAUTH")) return "it needs a password. Put that in VECGRADE_QUEUE_PASSWORD.";
  // A server that does not know a command quotes its arguments, which for AUTH are the password.
  return messageOf(error).replace(/, with args beginning with.*/s, "");
}

/** Fails at once if Redis is not there or refuses us. */
export async function connect(url: string): Promise<Connection> {
  const address = addressOf(url);
  let isClosed = false;
  let redis: Redis | undefined;
  function close(): void {
    isClosed = true;
    redis?.disconnect();
  }
  try {
    const client = new Redis(url, {
      maxRetriesPerRequest: null,
      retryStrategy: () => (isClosed ? null : RECONNECT_MS),
    });
    redis = client;
    const answer = new Promise((resolve, reject) => client.on("error", reject).ping().then(resolve, reject));
    await pTimeout(answer, { milliseconds: CONNECT_MS, message: "it does not answer" });
    return { redis, address, close };
  } catch (error) {
    close();
    throw new CourseError(`Cannot use Redis at ${address}: ${causeOf(error)}`);
  }
}
