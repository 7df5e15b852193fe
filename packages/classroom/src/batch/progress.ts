import { Presets, SingleBar } from "cli-progress";

const LOG_EVERY_MS = 10_000;

export interface ProgressDisplay {
  start(total: number): void;
  advance(): void;
  say(text: string): void;
  stop(): void;
}

/** A bar on a terminal, and a line now and then in a log. */
export function progressOn(stream: NodeJS.WriteStream): ProgressDisplay {
  const format = "Grading {bar} {value}/{total}, {duration_formatted}";
  // Wrapping is left on, since a run that is killed could not turn it on again.
  const bar = new SingleBar(
    { stream, format, barsize: 30, linewrap: true, clearOnComplete: true },
    Presets.shades_classic,
  );
  let done = 0;
  let log: NodeJS.Timeout | undefined;
  return {
    start(total) {
      if (stream.isTTY) bar.start(total, 0);
      else log = setInterval(() => stream.write(`Graded ${done} of ${total}.\n`), LOG_EVERY_MS);
    },
    advance: () => bar.update(++done),
    say: (text) => stream.write(`${stream.isTTY ? "\r\x1b[K" : ""}${text}\n`),
    stop() {
      bar.stop();
      clearInterval(log);
    },
  };
}
