import { Allowance, Crossing, Sandbox } from "../src/index.ts";

export const sandbox = await Sandbox.create({
  tools: "module.exports = { double(x) { if (x < 0) throw new RangeError('negative'); return 2 * x; } };",
});

export const load = (source, files = {}, fuel = 200) =>
  sandbox.load({ files: { "main.ts": source, ...files } }, "main.ts", new Allowance(fuel));

/** The result of calling the export `f`. */
export const call = async (source, ...args) => {
  const result = await (await load(source)).run((session) => session.call("f", args));
  return { ...result, location: result.locate() };
};

/** What the export `f` gives, once that and its timers have been waited for. */
export const awaited = async (source) =>
  (await load(source)).run((session) => {
    session.cross(Crossing.Handles);
    const { value } = session.call("f", []);
    session.advanceClock(1);
    return session.settled(Promise.resolve(value));
  });

export const faultOf = (promise) =>
  promise.then(
    (result) => ({ kind: "none", result }),
    ({ kind, detail, location, stack }) => ({ kind: kind ?? stack, detail, location }),
  );
