import { Fault } from "../fault.ts";
import { PRICES, STEPS_PER_TICK } from "../limits.ts";

/** Pays for the host's work on a student's source, in steps. It throws when the fuel has run out. */
export type Pay = (steps: number) => void;

/** For work on students' source that no run pays for. */
export function payUpTo(ticks: number): Pay {
  let left = ticks * STEPS_PER_TICK;
  return (steps) => {
    left -= steps;
    if (left < 0) throw new Fault("nesting");
  };
}

const READS_PER_PAYMENT = 4096;

/**
 * Text that charges a parser for every character that it looks at. TypeScript is parsed by trial and error, which
 * a few nested lines can make take years. This stops such a parse at the same point on every machine.
 */
class MeteredText extends String {
  private reads = 0;

  constructor(
    private readonly text: string,
    private readonly pay: Pay,
  ) {
    super(text);
  }

  override charCodeAt(index: number): number {
    this.count();
    return this.text.charCodeAt(index);
  }

  override codePointAt(index: number): number | undefined {
    this.count();
    return this.text.codePointAt(index);
  }

  override slice(start?: number, end?: number): string {
    this.count();
    return this.text.slice(start, end);
  }

  private count(): void {
    if (++this.reads % READS_PER_PAYMENT === 0) this.pay(READS_PER_PAYMENT * PRICES.characterRead);
  }
}

export const metered = (text: string, pay: Pay): string => new MeteredText(text, pay) as unknown as string;
