import { defineCourse } from "@vecgrade/harness";

export default defineCourse({
  title: "Vectorized linear regression",
  seed: "change this before you grade a real class",
  library: ["@vecgrade/linalg"],
  units: [
    {
      id: "matrix-form",
      title: "Unit 1: the model as matrix operations",
      exercises: ["shape-check", "loss-dot-product", "fold-bias", "time-training"],
    },
  ],
});
