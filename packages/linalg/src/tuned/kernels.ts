import { KERNELS } from "../../dist/kernels.ts";

/** The exports of assembly/, where each argument is described. An array is passed as its byte address. */
export type Kernels = {
  memory: WebAssembly.Memory;
  multiply(A: number, B: number, C: number, aStrips: number, bStrips: number, inner: number): void;
  descendFull(data: number, n: number, ...run: UpdateArguments): number;
  descendSmall(data: number, n: number, ...run: UpdateArguments): number;
  descendBatches(data: number, batches: number, ...run: UpdateArguments): number;
  findScales(block: number, rows: number, width: number, scales: number): void;
  absorb(R: number, ...block: BlockArguments): void;
  addMoments(sums: number, ...block: [...BlockArguments, x: number, rests: number]): void;
};

type BlockArguments = [block: number, rows: number, width: number, scales: number, panel: number];

/** The arguments that the training kernels share. */
export type UpdateArguments = [
  d: number,
  weights: number,
  bias: number,
  gradient: number,
  sums: number,
  rates: number,
  losses: number,
  steps: number,
];

/** Where `UpdateArguments` hold their number of steps. */
export const STEPS = 7;

const PAGE = 2 ** 16;
const CACHE_LINE = 64;
/** WebAssembly addresses 4 GiB. */
const MOST_BYTES = 2 ** 32 - PAGE;
/** An instance's memory never shrinks, so one that has grown past this is left to the garbage collector. */
const MOST_BYTES_KEPT = 2 ** 26;

let compiled: WebAssembly.Module | undefined;
let idle: Kernels | undefined;

/** Runs `work` with the kernels to itself and a zeroed array of each length, which it must not keep. */
export function withKernels<Name extends string, Value>(
  lengths: Record<Name, number>,
  work: (kernels: Kernels, arrays: Record<Name, Float64Array>) => Value,
): Value {
  let bytes = CACHE_LINE; // The kernels take the address 0 to mean "none".
  const places = Object.entries<number>(lengths).map(([name, length]) => {
    const start = bytes;
    bytes += Math.ceil((length * 8) / CACHE_LINE) * CACHE_LINE;
    return { name, start, length };
  });
  if (bytes > MOST_BYTES) {
    throw new RangeError(`The tuned kernels hold up to 4 GiB, but this needs ${(bytes / 2 ** 30).toFixed(1)} GiB`);
  }

  const kernels = idle ?? instantiate();
  idle = undefined;
  const { memory } = kernels;
  new Uint8Array(memory.buffer).fill(0, 0, bytes);
  if (bytes > memory.buffer.byteLength) memory.grow(Math.ceil((bytes - memory.buffer.byteLength) / PAGE));
  const arrays = places.map(({ name, start, length }) => [name, new Float64Array(memory.buffer, start, length)]);
  const result = work(kernels, Object.fromEntries(arrays));
  if (bytes <= MOST_BYTES_KEPT) idle = kernels;
  return result;
}

function instantiate(): Kernels {
  compiled ??= new WebAssembly.Module(Uint8Array.from(atob(KERNELS), (char) => char.charCodeAt(0)));
  return new WebAssembly.Instance(compiled).exports as Kernels;
}
