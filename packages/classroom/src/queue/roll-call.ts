import type { Redis } from "ioredis";
import { ignoringErrors } from "./redis.ts";

/** Batches call, and workers answer, each with its fingerprint. So each can say why the other is no use to it. */
export type Side = "batches" | "workers";

/** Channels, unlike keys, are shared by all of a server's databases. */
const channelOf = (redis: Redis, side: Side): string => `vecgrade:${redis.options.db ?? 0}:${side}`;

export function announce(redis: Redis, side: Side, fingerprint: string): void {
  if (redis.status === "ready") redis.publish(channelOf(redis, side), fingerprint).catch(() => {});
}

/** Returns the listening connection, to be disconnected when done. */
export function listenTo(redis: Redis, side: Side, hear: (fingerprint: string) => void): Redis {
  const subscriber = ignoringErrors(redis.duplicate());
  subscriber.on("message", (_, text) => /^[\da-f]{16}$/.test(text) && hear(text));
  subscriber.subscribe(channelOf(redis, side)).catch(() => {});
  return subscriber;
}
