// Work is counted in steps: the turns of a loop and the calls of a function, inside the engine's own WebAssembly.

/** Budgets are given in ticks of fuel. One is about 10,000 calls and loop turns of ordinary JavaScript. */
export const STEPS_PER_TICK = 300_000;

/** The ticks that one call may use, unless its check says otherwise. */
export const CALL_FUEL = 300;
/** The ticks that loading may use. */
export const LOAD_FUEL = 1000;
/** Of those, the ticks shared by all the top-level statements of one role. source/set-up.ts gives the roles. */
export const TRYING_FUEL = { "likely set-up": 60, "likely experiment": 20 };
/** The ticks that any run gets once its allowance is spent, so that a quick function never pays for a slow one. */
export const RESERVE_FUEL = 3;

/** What the host's own work costs in steps. Each price is set to take about as long as that many steps inside. */
export const PRICES = {
  run: 20_000,
  message: 800,
  promiseCallback: 100,
  clockReading: 100,
  /** Each time that a parser looks at a character. */
  characterRead: 4,
  /** For each character of a module's name, as an import is resolved. */
  resolvedCharacter: 20,
  /** For each token of a file, and each character once its types are gone. */
  token: 600,
  character: 20,
  /** For each token of a file that needs the TypeScript compiler. */
  compiledToken: 6000,
  /** For each byte of memory to restore, beyond an empty sandbox's. */
  restoredByte: 1 / 8,
};

/** Brackets inside brackets. Past this, whether a parser's stack overflows would depend on the machine. */
export const BRACKET_DEPTH = 256;
/** The same for statements and expressions, which can nest with no brackets. */
export const TREE_DEPTH = 500;
/** Parts in a name such as `namespace a.b.c`, each of which is a level of nesting. */
export const NAMESPACE_DEPTH = 16;
/** The name of an enum or a namespace is written out again for each of its members. */
export const NAME_LENGTH = 200;

/** Calls that go out to a check and back in, inside one another. These use the host's stack, whose size varies. */
export const CROSSING_DEPTH = 100;

export const MEMORY_BYTES = 64 * 1024 * 1024;
/** Added for each megabyte of data that a program may import. A table takes far more room than its text. */
export const MEMORY_PER_DATA_MB = 40 * 1024 * 1024;

/** A value that crosses the boundary may hold about this many numbers or characters. */
export const VALUE_SIZE = 100_000;
/** The same for what a check passes in, and for a test's data. Long text has four characters to each. */
export const DATA_SIZE = 3_000_000;
/** A test's data, with each part counted as often as it is reached. */
export const WRITTEN_SIZE = 10_000_000;
/** A message up to this size goes into the sandbox with no allocation. */
export const INBOX_CELLS = 512;
export const VALUE_DEPTH = 100;
export const ERROR_TEXT_LENGTH = 1000;

/** How many values one test compares in keeping all its earlier data in step, and then its first few objects. */
export const KEPT_IN_STEP = { all: 100_000, first: 1_000_000 };

export const PENDING_TIMERS = 10_000;
/** How many timers fire after a file has loaded, and while a check waits. An interval might never be cleared. */
export const TIMERS_FIRED = { afterLoading: 100, inOneWait: 10_000 };

export const PRINTS_PER_CALL = 20;
export const PRINT_SIZE = 2000;
