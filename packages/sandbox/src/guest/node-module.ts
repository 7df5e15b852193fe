/** Can be imported, stored and taken apart. It throws when it is called or turned into text. */
function standIn(module: string, name: string): object {
  function refuse(): never {
    throw new Error(`${name} from "${module}" cannot be used in an exercise.`);
  }
  return new Proxy(refuse, {
    get(target, key): unknown {
      // With a `then`, awaiting it would call it.
      if (key === "then" || key === "prototype") return Reflect.get(target, key);
      return standIn(module, typeof key === "string" ? `${name}.${key}` : name);
    },
  });
}

/** One of Node's modules. Whatever `provided` lacks is harmless until it is used. */
export function nodeModule(name: string, provided: object = {}): object {
  const module: object = new Proxy(provided, {
    get(_, key): unknown {
      if (key in provided || typeof key === "symbol" || key === "then") return Reflect.get(provided, key);
      return key === "default" ? module : standIn(name, key);
    },
  });
  return module;
}
