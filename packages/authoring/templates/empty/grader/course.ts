import { defineCourse } from "@vecgrade/harness";

export default defineCourse({
  title: "A new course",
  seed: "grade init writes a random one here",
  library: [],
  units: [],
});
