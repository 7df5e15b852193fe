/** The step size of update t, counted from 0. */
export type Schedule = (t: number) => number;

/** The same size at every update. */
export function constantSchedule(size: number): Schedule {
  return () => size;
}

/** A straight line from `max` at t = 0 to `min` at t = `steps`, and `min` from then on. */
export function linearSchedule(max: number, min: number, steps: number): Schedule {
  return (t) => min + (max - min) * Math.max(0, 1 - t / steps);
}

/** From `max` at t = 0 to `min` at t = `steps` by the same factor at each update, and `min` from then on. */
export function exponentialSchedule(max: number, min: number, steps: number): Schedule {
  return (t) => max * (min / max) ** Math.min(1, t / steps);
}

/** Half a cosine wave from `max` down to `min`, which starts again every `period` updates. */
export function cosineSchedule(max: number, min: number, period: number): Schedule {
  return (t) => min + ((max - min) * (1 + Math.cos((Math.PI * (t % period)) / period))) / 2;
}
