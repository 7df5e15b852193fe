import { houses } from "../demo-support/houses.ts";
import { fixed } from "../demo-support/numbers.ts";
import type { Stage } from "../demo-support/stage.ts";
import { lossHistory, pickStepSize } from "./step-size.ts";

const STEPS = 60;
const TRIES = [
  { lr: 0.005, name: "too small", mark: "o" },
  { lr: 0.2, name: "right", mark: "*" },
  { lr: 0.48, name: "too large", mark: "x" },
];

export default function demo({ say, table, plot, confirm }: Stage): void {
  const { X, y } = houses;
  const histories = TRIES.map(({ lr }) => lossHistory(X, y, lr, STEPS));
  plot({
    title: "Three step sizes on the ten houses",
    x: { label: "steps" },
    y: { label: "loss", log: true, range: [10, 1e7] },
    series: TRIES.map(({ lr, name, mark }, i) => ({
      label: `${lr}, ${name}`,
      mark,
      points: histories[i].map((loss, step) => [step, loss]),
      joined: true,
    })),
  });
  const finals = histories.map((losses) => losses[STEPS]);
  table([["step size", `loss after ${STEPS} steps`], ...TRIES.map(({ lr }, i) => [lr, fixed(finals[i], 1)])]);

  const [[start], [small, right, large]] = [histories[0], finals];
  confirm(
    "The small step crawls, the right one settles, and the large one blows up.",
    right < small && small < start && start < large,
  );
  const picked = pickStepSize(
    X,
    y,
    TRIES.map(({ lr }) => lr),
    STEPS,
  );
  confirm(`Your pickStepSize chooses the right one. It chose ${picked}.`, picked === TRIES[1].lr);
  say(
    "The large step helps at first, so a few steps cannot tell you that a size is safe. Along the steepest direction it overshoots by more each time, until that swamps the rest.",
  );
}
