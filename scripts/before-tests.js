// Vitest runs this for each package that it is about to test.
import { buildIfStale } from "./fresh-build.cjs";

/** Their tests run the source, and need only the sandbox's WebAssembly built. The others' run a built command. */
const FROM_SOURCE = ["sandbox", "harness", "reports"];

export default ({ name }) => buildIfStale({ sources: FROM_SOURCE.includes(name) ? "packages/sandbox/" : "" });
