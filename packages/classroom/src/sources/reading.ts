import type { HandIn, Person } from "./hand-in.ts";
import type { Item } from "./item.ts";

/** What one platform's reader makes of a download's items. */
export interface Reading {
  /** Each with the name of the item that it came from, which tells apart two that claim the same id. */
  handIns: (HandIn & { origin: string })[];
  /** The items that are not in this platform's form. */
  rest: Item[];
  ambiguous?: string[];
}

/** It takes the name too, since a group may bear a student's number. */
export const ownerOf = ({ id, name }: Person): string => `${id}/${name}`;

/** Sorts items by whose they are. `parse` gives nothing for an item that is not in the platform's form. */
export function sortByOwner<T extends Person>(
  items: Item[],
  parse: (item: Item) => T | undefined,
): { owned: (T & { item: Item })[][]; rest: Item[] } {
  const byOwner = new Map<string, (T & { item: Item })[]>();
  const rest: Item[] = [];
  for (const item of items) {
    const parsed = parse(item);
    const owner = parsed ? ownerOf(parsed) : "";
    if (!parsed) rest.push(item);
    else if (!byOwner.get(owner)?.push({ ...parsed, item })) byOwner.set(owner, [{ ...parsed, item }]);
  }
  return { owned: [...byOwner.values()], rest };
}
