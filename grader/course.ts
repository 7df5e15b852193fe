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
    { id: "on-your-own", title: "Unit 3: on your own", exercises: ["shape-puzzles", "nearest"] },
  ],
});
