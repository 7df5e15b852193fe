import { type MessagePort, workerData } from "node:worker_threads";
import { perform, type Task } from "./jobs.ts";

const { port, signals }: { port: MessagePort; signals: Int32Array } = workerData;

/** The first signal says that this thread is ready, and each later one that it has posted an outcome. */
function signal(): void {
  Atomics.add(signals, 0, 1);
  Atomics.notify(signals, 0);
}

port.on("message", (task: Task) => {
  port.postMessage(perform(task));
  signal();
});
signal();
