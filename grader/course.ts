import { defineCourse } from "@vecgrade/harness";

export default defineCourse({
  title: "Vectorized linear regression",
  seed: "change this before you grade a real class",
  library: ["@vecgrade/linalg"],
  units: [
    {
      id: "matrix-form",
      title: "Unit 1: the model as matrix operations",
      exercises: [
        "matmul",
        "shape-check",
        "loss-dot-product",
        "gradient-all",
        "check-gradient",
        "train-all",
        "fold-bias",
        "time-training",
        "broadcast",
      ],
    },
    {
      id: "training",
      title: "Unit 2: training for real",
      exercises: ["scale-features", "step-size", "mini-batches", "sgd", "normal-equations", "house-prices"],
    },
    {
      id: "on-your-own",
      title: "Unit 3: on your own",
      exercises: ["shape-puzzles", "typed-shapes", "nearest", "test-training", "regression-model"],
    },
  ],
  // For a term, add a `timeZone` here and a `due` to each assignment. The manual's term.md has the rest.
  assignments: [
    {
      id: "hw1",
      title: "Homework 1: the loss and its gradient",
      exercises: ["matmul", "shape-check", "loss-dot-product", "gradient-all", "check-gradient"],
      // The library, which students can read, holds its answer.
      noCredit: ["matmul"],
    },
    {
      id: "hw2",
      title: "Homework 2: training in matrix form",
      exercises: ["train-all", "fold-bias", "time-training", "broadcast"],
    },
    { id: "hw3", title: "Homework 3: training for real", exercises: ["training"] },
    // `test-training` gives students a trainer, so hand this out only once hw2 is in.
    { id: "hw4", title: "Homework 4: on your own", exercises: ["on-your-own"] },
  ],
});
