import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { JSValueHandle, QuickJS, type QuickJSOptions, type Snapshot } from "quickjs-wasi";
import { EPOCH_MS } from "./clock.ts";
import { INBOX_CELLS, MEMORY_BYTES, STEPS_PER_TICK } from "./limits.ts";
import type { Gauge } from "./meter.ts";

/** A bundle of the engine keeps these in its own dist/ folder, so one relative path serves both. */
export const assetPath = (file: string): string => fileURLToPath(new URL(`../dist/${file}`, import.meta.url));
export const readAsset = (file: string): Buffer<ArrayBuffer> => readFileSync(assetPath(file));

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
const PAGE_BYTES = 65_536;
/** A memory with more than this to spare is given back to the system. */
const MOST_SPARE_BYTES = 4 * 1024 * 1024;

/** Ordinary checks fit in this much spare heap, so they seldom have to ask for more. */
const HEADROOM_BYTES = 128 * 1024;

/** The library's own exports that find a value's bytes. Its `toArrayBuffer` would copy more than the message. */
interface Allocator {
  wasm_malloc(bytes: number): number;
  qjs_get_bytes(value: number, length: number, status: number): number;
}

/** Where things are in a machine's memory. They never move. */
export interface Places {
  layout: Omit<Snapshot, "memory">;
  /** The handles of the function that takes requests, and of the array that carries short ones. */
  channel: number;
  inbox: number;
  inboxAt: number;
  selfReadingAt: number;
  /** Eight bytes for the results of `qjs_get_bytes`. */
  scratchAt: number;
}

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
  /** How much of the memory the engine sees. The rest is all zeros. */
  private pages!: WebAssembly.Global;
  places!: Places;
  private lastReply?: JSValueHandle;

  static async boot(): Promise<Machine> {
    const machine = new Machine();
    const vm = await QuickJS.create(machine.options());
    machine.adopt(vm);
    const start = vm.evalBytecode(readAsset("guest.bytecode"));
    const toHost = vm.newFunction("host", (message) => machine.relayToHost(message));
    const started = vm.callFunction(start, start, toHost);
    const [channel, inbox] = [started.getProp("0"), started.getProp("1")];
    const { memory: _, ...layout } = vm.snapshot();
    const handles = { channel: vm.exportHandle(channel), inbox: vm.exportHandle(inbox) };
    machine.places = { layout, ...handles, scratchAt: machine.allocator.wasm_malloc(8), inboxAt: 0, selfReadingAt: 0 };
    machine.places.inboxAt = machine.cellsOf(inbox).byteOffset;
    machine.places.selfReadingAt = machine.cellsOf(started.getProp("2")).byteOffset;
    return machine;
  }

  /** A machine like the one that `image` was taken from, perhaps in another process. */
  static async resume(places: Places, image: Image): Promise<Machine> {
    const machine = Object.assign(new Machine(), { places });
    await machine.replaceInstance(image);
    return machine;
  }

  get bytes(): number {
    return this.pages.value * PAGE_BYTES;
  }

  /** Whether the code has read its own text or a stack trace. */
  get hasReadItself(): boolean {
    return new Float64Array(this.memory.buffer, this.places.selfReadingAt, 1)[0] !== 0;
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
    const channel = new JSValueHandle(this.vm, this.places.channel, true);
    return this.deliver(message)
      .consume((request) => this.vm.callFunction(channel, channel, request))
      .consume((reply) => this.messageIn(reply));
  }

  get hasPromiseCallback(): boolean {
    return this.vm.hasPendingJob();
  }

  /** Says whether there was one to run. */
  runPromiseCallback(): boolean {
    return this.hasPromiseCallback && this.vm.executePendingJob();
  }

  capture(): Image {
    return new Uint8Array(this.memory.buffer).slice(this.places.layout.stackPointer, this.bytes);
  }

  async restore(image: Image): Promise<void> {
    const { stackPointer } = this.places.layout;
    this.host = undefined;
    const bytes = stackPointer + image.length;
    const spare = this.memory.buffer.byteLength - bytes;
    if (this.broken || spare < 0 || spare > MOST_SPARE_BYTES) {
      this.vm.dispose();
      await this.replaceInstance(image);
    }
    new Uint8Array(this.memory.buffer).fill(0, bytes, this.bytes).set(image, stackPointer);
    this.pages.value = bytes / PAGE_BYTES;
    this.lastReply = undefined;
    this.stop = undefined;
  }

  /** Leaves no trace of an earlier submission. */
  wipeStack(): void {
    new Uint8Array(this.memory.buffer).fill(0, 0, this.places.layout.stackPointer);
  }

  private async replaceInstance(image: Image): Promise<void> {
    const { layout } = this.places;
    const memory = new Uint8Array(layout.stackPointer + image.length);
    memory.set(image, layout.stackPointer);
    this.adopt(await QuickJS.restore({ ...layout, memory }, this.options()));
    this.vm.registerHostCallback("host", (message) => this.relayToHost(message));
    this.pages.value = memory.length / PAGE_BYTES;
    this.broken = false;
  }

  private adopt(vm: QuickJS): void {
    this.vm = vm;
    const { exports } = Reflect.get(vm, "instance") as WebAssembly.Instance;
    this.fuel = exports.fuel as WebAssembly.Global;
    this.pages = exports.pages as WebAssembly.Global;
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

  private get allocator(): Allocator {
    return Reflect.get(this.vm, "exports");
  }

  private cellsOf(array: JSValueHandle): Float64Array {
    const at = this.allocator.qjs_get_bytes(array.ptr, this.places.scratchAt, this.places.scratchAt + 4) >>> 0;
    const [bytes, status] = new Uint32Array(this.memory.buffer, this.places.scratchAt, 2);
    return status === 0 ? new Float64Array(this.memory.buffer, at, bytes >>> 3) : new Float64Array();
  }

  private messageIn(array: JSValueHandle): Float64Array {
    const cells = this.cellsOf(array);
    return cells.slice(0, cells[0]);
  }

  private deliver(message: Float64Array): JSValueHandle {
    const length = message[0];
    if (length > INBOX_CELLS) return this.vm.newArrayBuffer(new Uint8Array(message.buffer, 0, 8 * length));
    new Float64Array(this.memory.buffer, this.places.inboxAt, length).set(message.subarray(0, length));
    return new JSValueHandle(this.vm, this.places.inbox, true);
  }

  private relayToHost(message: JSValueHandle): JSValueHandle {
    const reply = this.deliver((this.host as Host).onMessage(this.messageIn(message)));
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
