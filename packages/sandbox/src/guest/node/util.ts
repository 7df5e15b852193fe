import { format, formatWithOptions, inspect } from "node-inspect-extracted";
import { RUNTIME } from "../../boundary/protocol.ts";

const runtime = Reflect.get(globalThis, RUNTIME);

export default runtime.nodeModule("node:util", { format, formatWithOptions, inspect });
