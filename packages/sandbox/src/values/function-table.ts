import type { AnyFunction, FunctionIds } from "./tape.ts";

/** Numbers this side's functions, and makes stand-ins for the other side's. The two sides use opposite signs. */
export function functionTable(sign: 1 | -1, callOtherSide: (id: number, args: unknown[]) => unknown): FunctionIds {
  const ids = new Map<AnyFunction, number>();
  const functions: Record<number, AnyFunction> = Object.create(null);
  let count = 0;

  function remember(fn: AnyFunction, id: number): number {
    ids.set(fn, id);
    functions[id] = fn;
    return id;
  }

  return {
    idOf: (fn) => ids.get(fn) ?? remember(fn, sign * ++count),
    functionOf: (id) => functions[id] ?? functions[remember((...args) => callOtherSide(id, args), id)],
  };
}
