import { digest } from "../digest.ts";

const PLAIN = /^[\p{L}\p{N}_](?:[\p{L}\p{N}_ .,@+'()-]{0,58}[\p{L}\p{N}_)])?$/u;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\p{N}|lpt\p{N}) *(\.|$)/iu;

const caseless = (name: string): string => name.normalize("NFKC").toLowerCase().toUpperCase();

/**
 * Names each student's files: by their id where every disk can hold that, and tell it from the others.
 * A student keeps their name from run to run.
 */
export function fileNamer(inUse: string[]): (id: string) => string {
  const exact = new Set(inUse);
  const taken = new Set(inUse.map(caseless));
  return (id) => {
    const isPlain = PLAIN.test(id) && !WINDOWS_DEVICE.test(id) && id === id.normalize();
    if (isPlain && exact.has(id)) return id;
    // No plain name has a tilde.
    const coded = `${id.replace(/[^\w-]+/g, "_").slice(0, 40)}~${digest(id).slice(0, 16)}`;
    if (!isPlain || exact.has(coded) || taken.has(caseless(id))) return coded;
    exact.add(id);
    taken.add(caseless(id));
    return id;
  };
}
