import type { Exercise } from "@vecgrade/harness";
import { Opaque, record } from "@vecgrade/harness/ship";
import { uneval } from "devalue";

/** Writes what the serializer cannot. A function's source must not go out, and nothing equals it anyway. */
const standIn: Parameters<typeof uneval>[1] = (value, js) => {
  if (typeof value === "function" || value instanceof Opaque) return js`(()=>{})`;
  if (value instanceof Error) return js`Object.assign(new Error(${value.message}),{name:${value.name}})`;
  const isInstance =
    Object.prototype.toString.call(value) === "[object Object]" && Object.getPrototypeOf(value) !== Object.prototype;
  return isInstance && js`${{ ...(value as object) }}`;
};

/** The observations of an exercise's public checks as a module. Unlike JSON, it keeps NaN, maps and `undefined`. */
export const recordingModule = (exercise: Exercise): string =>
  `// @ts-nocheck\n// Written by \`grade handout\`: what the public checks expect.\nexport default ${uneval(record(exercise), standIn)};\n`;
