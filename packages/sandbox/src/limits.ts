/** Fuel is counted in the interpreter's ticks, one for every 10,000 calls and loop turns. */
export const CALL_FUEL = 300;

/** Several full trainings, since students leave experiments at the top level of their files. */
export const LOAD_FUEL = 6000;

/** A promise callback costs far more than the interpreter counts for it. */
export const JOBS_PER_TICK = 25;

/** Brackets inside brackets. Past this, whether a parser's stack overflows would depend on the machine. */
export const SOURCE_DEPTH = 256;

/** Parts in a name such as `namespace a.b.c`, each of which is a level of nesting. */
export const NAMESPACE_DEPTH = 16;

export const MEMORY_BYTES = 64 * 1024 * 1024;

/** A value that crosses the boundary may hold about this many numbers or characters. */
export const VALUE_SIZE = 100_000;
export const VALUE_DEPTH = 100;
export const ERROR_TEXT_LENGTH = 1000;

export const PRINTS_PER_CALL = 20;
export const PRINT_SIZE = 2000;
