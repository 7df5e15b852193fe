// The runtime inside the sandbox. The host trusts nothing that it says beyond "the submission produced this value".

import { decode } from "../boundary/decode.ts";
import { encode } from "../boundary/encode.ts";
import { type AnyFunction, Ask, functionTable, Refusal, Reply, RUNTIME } from "../boundary/protocol.ts";
import { exportsOf, type Hooks, interceptable } from "../library.ts";
import { PRINT_SIZE } from "../limits.ts";
import { intl, makeConsole, makePerformance, makeProcess, makeTimers, nodeModule } from "./globals.ts";

const Tape = Float64Array;
const { apply } = Reflect;
const { toString: functionSource } = Function.prototype;

/** Sets up the globals, and returns the function through which the host makes its requests. */
export function start(host: (message: Float64Array) => ArrayBuffer): (message: ArrayBuffer) => Float64Array {
  const hooks: Hooks = Object.create(null);
  const functions = functionTable(-1, callHost);
  let exported: Record<string, unknown> = {};
  let awaited: unknown[] = [Reply.Pending];
  let printer: AnyFunction | undefined;

  function callHost(id: number, args: unknown[], limit?: number): unknown {
    const reply = decode(new Tape(host(encode([id, args], functions, limit))), functions) as unknown[];
    if (reply[0] === Reply.Threw) throw reply[1];
    return reply[1];
  }

  function print(values: unknown[]): void {
    if (!printer) return;
    const id = functions.idOf(printer);
    let wantsMore: unknown;
    try {
      wantsMore = callHost(id, values, PRINT_SIZE);
    } catch {
      wantsMore = callHost(id, ["(too large to show)"]);
    }
    if (!wantsMore) printer = undefined;
  }

  function setHooks(wanted: Hooks): void {
    for (const name in hooks) hooks[name] = undefined;
    for (const name in wanted) hooks[name] = wanted[name];
  }

  function keepExports(module: Record<string, unknown>): void {
    exported = exportsOf(module);
    runtime.trying = () => {};
  }

  function awaitPromise(promise: Promise<unknown>): unknown[] {
    awaited = [Reply.Pending];
    promise.then(
      () => (awaited = [Reply.Returned]),
      (error) => (awaited = [Reply.Threw, error]),
    );
    return awaited;
  }

  function call(fn: unknown, args: unknown[]): unknown[] {
    try {
      const value = apply(fn as AnyFunction, undefined, args);
      return value instanceof Promise ? awaitPromise(value) : [Reply.Returned, value, args];
    } catch (error) {
      return [Reply.Threw, error, args];
    }
  }

  function answer(request: unknown[]): unknown[] {
    const name = request[1] as string;
    switch (request[0] as Ask) {
      case Ask.Call:
        printer = request[3] as AnyFunction | undefined;
        if (request[4]) setHooks(request[4] as Hooks);
        if (typeof exported[name] !== "function") return [Reply.Missing];
        return call(exported[name], request[2] as unknown[]);
      case Ask.Apply:
        return call(functions.functionOf(request[1] as number), request[2] as unknown[]);
      case Ask.Source:
        if (typeof exported[name] !== "function") return [Reply.Missing];
        return [Reply.Returned, apply(functionSource, exported[name], [])];
      case Ask.Load:
        runtime.trying = request[2] as AnyFunction;
        return awaitPromise(import(name).then(keepExports));
      case Ask.Awaited:
        return awaited;
      case Ask.Provide:
        modules[name] = interceptable(modules[name], hooks);
        return [Reply.Returned, Object.keys(modules[name])];
    }
  }

  const performance = makePerformance();
  const process = makeProcess(print);
  const modules: Record<string, object> = { "node:perf_hooks": { performance }, "node:process": process };
  const runtime = { modules, nodeModule, trying: undefined as AnyFunction | undefined };
  const globals = { console: makeConsole(print), performance, process, Intl: intl, global: globalThis };
  Object.assign(globalThis, globals, makeTimers());
  Object.defineProperty(globalThis, RUNTIME, { value: runtime });

  return (message) => {
    const reply = answer(decode(new Tape(message), functions) as unknown[]);
    try {
      return encode(reply, functions);
    } catch (error) {
      // A getter in the result may throw.
      return encode(error instanceof Refusal ? [Reply.Refused, error.kind] : [Reply.Threw, error], functions);
    }
  };
}
