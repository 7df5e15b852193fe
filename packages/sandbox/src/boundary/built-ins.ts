// A callback such as `(table, { row, column }) => (table[row][column] = 1)` writes wherever its caller says, and an answer
// could say "__proto__". Such a change would reach every later submission, so it is looked for and undone.

const { ownKeys, getOwnPropertyDescriptor, defineProperty, deleteProperty } = Reflect;
const { is, setPrototypeOf } = Object;

const TYPES = [Object, Function, Array, String, Number, Boolean, Map, Set, Error, Promise, RegExp];

interface Kept {
  object: object;
  keys: PropertyKey[];
  descriptors: PropertyDescriptor[];
}

/** With no prototype, since `Object.prototype` may have gained a `value` or a `get`. */
const descriptorOf = (object: object, key: PropertyKey): PropertyDescriptor =>
  setPrototypeOf(getOwnPropertyDescriptor(object, key) ?? {}, null);

/** Notes the types that ordinary data leads to, with their methods. Returns a function that restores them, and says if it had to. */
export function keepBuiltIns(): () => boolean {
  const holders = TYPES.flatMap((type): Kept[] =>
    [type, type.prototype].map((object) => {
      const keys = ownKeys(object);
      return { object, keys, descriptors: keys.map((key) => descriptorOf(object, key)) };
    }),
  );
  const methods = holders.flatMap(({ descriptors }) =>
    descriptors.flatMap(({ value }) => (typeof value === "function" && !TYPES.includes(value) ? value : [])),
  );

  return () => {
    let wasChanged = false;
    for (let h = 0; h < holders.length; h++) {
      const { object, keys, descriptors } = holders[h];
      const now = ownKeys(object);
      wasChanged ||= now.length !== keys.length;
      for (let i = 0; i < keys.length; i++) {
        // `stackTraceLimit` and its like are ours to set, and only methods matter.
        if (typeof descriptors[i].value !== "function" || is(descriptorOf(object, keys[i]).value, descriptors[i].value))
          continue;
        defineProperty(object, keys[i], descriptors[i]);
        wasChanged = true;
      }
      if (wasChanged) for (let i = 0; i < now.length; i++) if (!has(keys, now[i])) deleteProperty(object, now[i]);
    }
    // A method's own `call` or `apply` would hide the real one.
    for (let m = 0; m < methods.length; m++) {
      for (const key in methods[m]) wasChanged = deleteProperty(methods[m], key) || wasChanged;
    }
    return wasChanged;
  };
}

function has(keys: PropertyKey[], key: PropertyKey): boolean {
  for (let i = 0; i < keys.length; i++) if (keys[i] === key) return true;
  return false;
}
