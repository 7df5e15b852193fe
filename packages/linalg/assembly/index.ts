// AssemblyScript, compiled to WebAssembly by ../build.js. Every `usize` is a byte address or a size in bytes, and a
// `v128` holds two float64s. Nothing here allocates: src/tuned lays out the memory and checks the arguments.
export { descendFull } from "./full-batch";
export { descendBatches } from "./mini-batch";
export { addMoments } from "./moments";
export { findScales } from "./panel";
export { multiply } from "./product";
export { descendSmall } from "./small-batch";
export { absorb } from "./triangle";
