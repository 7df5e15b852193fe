import { readFileSync } from "node:fs";
import { JSValueHandle, QuickJS, type QuickJSOptions, type Snapshot } from "quickjs-wasi";
import { EPOCH_MS } from "./clock.ts";
import { MEMORY_BYTES, STEPS_PER_TICK } from "./limits.ts";
import type { Gauge } from "./meter.ts";

/** A bundle of the engine keeps these in its own dist/ folder, so one relative path serves both. */
export const readAsset = (file: string): Buffer<ArrayBuffer> =>
  readFileSync(new URL(`../dist/${file}`, import.meta.url));

let compiled: [engine: WebAssembly.Module, structuredClone: WebAssembly.Module] | undefined;

/** Everything outside the machine that the code inside can reach. */
export interface Host {
  shouldStop(): boolean;
  /** The time since the process began, or else since 1970. */
  readClockMs(sinceEpoch: boolean): number;
  onMessage(message: Float64Array): Float64Array;
  resolve(importer: string, specifier: string): string;
  codeOf(module: string): string;
}

/** The machine's memory above its stack, which is all of its state between calls. */
export type Image = Uint8Array;

const BAD_FILE = 8;

/** Ordinary checks fit in this much spare heap, so the memory keeps its size and can be overwritten in place. */
const HEADROOM_BYTES = 128 * 1024;

const bytesOf = (message: Float64Array): Uint8Array => new Uint8Array(message.buffer, 0, message.byteLength);
const messageIn = (handle: JSValueHandle): Float64Array => new Float64Array(handle.toArrayBuffer());

/** One QuickJS instance running our runtime, which can be put back to an earlier image. */
export class Machine implements Gauge {
  /** Absent while the machine boots. */
  host?: Host;
  /** Set when a run was cut off midway, which leaves the instance itself unfit for use. */
  broken = false;
  /** Where the code was when it was first told to stop. */
  stop?: { stack: string; inBuiltIn: boolean };
  private vm!: QuickJS;
  private memory!: WebAssembly.Memory;
  private fuel!: WebAssembly.Global;
  private layout!: Snapshot;
  private channel = 0;
  private lastReply?: JSValueHandle;

  static async boot(): Promise<Machine> {
    const machine = new Machine();
    const vm = await QuickJS.create(machine.options());
    machine.adopt(vm);
    const start = vm.evalCode(`(() => { ${readAsset("guest.js")}; return guest.start; })()`, "runtime");
    const toHost = vm.newFunction("host", (message) => machine.relayToHost(message));
    machine.channel = vm.exportHandle(vm.callFunction(start, start, toHost));
    machine.layout = { ...vm.snapshot(), memory: new Uint8Array() };
    return machine;
  }

  get bytes(): number {
    return this.memory.buffer.byteLength;
  }

  get steps(): number {
    return Number(this.fuel.value);
  }

  set steps(steps: number) {
    this.fuel.value = BigInt(Math.floor(steps));
  }

  /** Runs trusted code. */
  evaluate(code: string, name: string, flags?: number): void {
    this.vm.evalCode(code, name, flags).dispose();
    this.vm.executePendingJobs();
  }

  /** The limit is part of the image. */
  limitMemory(bytes: number): void {
    Reflect.get(this.vm, "exports").qjs_set_memory_limit(bytes);
  }

  reserveHeadroom(): void {
    this.evaluate(`void new ArrayBuffer(${HEADROOM_BYTES})`, "headroom");
  }

  send(message: Float64Array): Float64Array {
    // An importHandle would allocate, and restoring an image would then pull its memory from under it.
    const channel = new JSValueHandle(this.vm, this.channel, true);
    return this.vm
      .newArrayBuffer(bytesOf(message))
      .consume((request) => this.vm.callFunction(channel, channel, request))
      .consume(messageIn);
  }

  get hasPromiseCallback(): boolean {
    return this.vm.hasPendingJob();
  }

  /** Says whether there was one to run. */
  runPromiseCallback(): boolean {
    return this.hasPromiseCallback && this.vm.executePendingJob();
  }

  capture(): Image {
    return new Uint8Array(this.memory.buffer).slice(this.layout.stackPointer);
  }

  async restore(image: Image): Promise<void> {
    const { stackPointer } = this.layout;
    this.host = undefined;
    // Memory cannot shrink, and a larger one would let one run change how the next allocates.
    if (this.broken || this.memory.buffer.byteLength !== stackPointer + image.length) {
      const memory = new Uint8Array(stackPointer + image.length);
      memory.set(image, stackPointer);
      this.vm.dispose();
      this.adopt(await QuickJS.restore({ ...this.layout, memory }, this.options()));
      this.vm.registerHostCallback("host", (message) => this.relayToHost(message));
      this.broken = false;
    }
    new Uint8Array(this.memory.buffer).set(image, stackPointer);
    this.lastReply = undefined;
    this.stop = undefined;
  }

  /** Leaves no trace of an earlier submission. */
  wipeStack(): void {
    new Uint8Array(this.memory.buffer).fill(0, 0, this.layout.stackPointer);
  }

  private adopt(vm: QuickJS): void {
    this.vm = vm;
    this.fuel = (Reflect.get(vm, "instance") as WebAssembly.Instance).exports.fuel as WebAssembly.Global;
  }

  /** The interpreter asks now and then whether to stop. Inside a built-in nothing asks, until just before a trap. */
  private onInterrupt(): boolean {
    const { steps, host } = this;
    if (steps >= 0 && !host?.shouldStop()) return false;
    if (this.stop) return true;
    this.stop = { stack: "", inBuiltIn: steps < 0 };
    // Asking for the stack takes fuel of its own, and must not be interrupted in its turn.
    const left = this.steps;
    this.host = undefined;
    this.steps = STEPS_PER_TICK;
    try {
      this.stop.stack = this.vm.evalCode("new Error().stack", "stop").toString();
    } catch {
      // The code has replaced `Error`.
    }
    this.host = host;
    this.steps = left;
    return true;
  }

  private relayToHost(message: JSValueHandle): JSValueHandle {
    const reply = this.vm.newArrayBuffer(bytesOf((this.host as Host).onMessage(messageIn(message))));
    // The library duplicates a returned handle and never frees ours, so each reply frees the one before it.
    this.lastReply?.dispose();
    this.lastReply = reply;
    return reply;
  }

  private options(): QuickJSOptions {
    compiled ??= [
      new WebAssembly.Module(readAsset("quickjs.wasm")),
      new WebAssembly.Module(readAsset("structured-clone.so")),
    ];
    const [engine, structuredClone] = compiled;
    return {
      wasm: engine,
      extensions: [{ name: "structured-clone", wasm: structuredClone }],
      memoryLimit: MEMORY_BYTES,
      timezoneOffset: 0,
      interruptHandler: () => this.onInterrupt(),
      moduleLoader: {
        normalize: (importer, specifier) => this.host?.resolve(importer, specifier) ?? specifier,
        load: (module) => this.host?.codeOf(module) ?? "",
      },
      wasi: (memory) => {
        this.memory = memory;
        return {
          // The engine seeds Math.random from this clock as it starts, so that is fixed too.
          clock_time_get: (clock: number, _precision: bigint, result: number): number => {
            const ms = this.host?.readClockMs(clock === 0) ?? (clock === 0 ? EPOCH_MS : 0);
            const whole = Math.floor(ms);
            const now = BigInt(whole) * 1_000_000n + BigInt(Math.round((ms - whole) * 1e6));
            new DataView(memory.buffer).setBigUint64(result, now, true);
            return 0;
          },
          fd_write: (): number => BAD_FILE,
          random_get: (): number => 0,
        };
      },
    };
  }
}
