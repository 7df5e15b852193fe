// Comments and layout change nothing that code does, unless it reads its own text or asks where in it it is.

/** Returns a cell that is set when code uses any of the ways to do that. */
export function noteSelfReading(): Float64Array {
  const seen = new Float64Array(1);
  const { apply, construct } = Reflect;
  const note = (): number => (seen[0] = 1);
  // With no prototype, so that nobody can add a trap and be given the real function.
  const handler: ProxyHandler<() => void> = Object.assign(Object.create(null), {
    apply: (real: () => void, self: unknown, args: []) => note() && apply(real, self, args),
    construct: (real: () => void, args: [], maker: () => void) => note() && construct(real, args, maker),
  });
  const noting = (real?: unknown): (() => void) | undefined =>
    real ? new Proxy(real as () => void, handler) : undefined;
  const ways: [object, ...string[]][] = [
    [Function.prototype, "toString", "lineNumber", "columnNumber"],
    [Error.prototype, "stack"],
    [Error, "captureStackTrace", "prepareStackTrace"],
    [globalThis, "DOMException"],
  ];
  for (const [holder, ...keys] of ways) {
    for (const key of keys) {
      const { value, get, set } = Object.getOwnPropertyDescriptor(holder, key) as PropertyDescriptor;
      Object.defineProperty(
        holder,
        key,
        value ? { value: noting(value) } : { get: noting(get), set: key === "stack" ? set : noting(set) },
      );
    }
  }
  return seen;
}
