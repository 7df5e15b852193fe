// The module "vitest" as a whole: what a student's tests import, and the steps by which the host runs them.
import { User } from "./remote/user.ts";
import type { Message } from "./remote/wire.ts";
import { controls } from "./vitest.ts";

export * from "./vitest.ts";

let user: User;
let failure: { error: unknown } | undefined;

/** A step ends by calling `done`. Then `latest` returns or throws what came of it. */
function step(running: Promise<void>, done: () => void): void {
  failure = undefined;
  running.catch((error) => (failure = { error })).then(() => done());
}

export const driver = {
  /** The stand-ins for the exports of the code under test. */
  tested: {},

  collect(done: () => void, load: () => Promise<unknown>, ...remote: ConstructorParameters<typeof User>): void {
    user = new User(...remote);
    driver.tested = user.module;
    step(load().then(controls.collect), done);
  },

  run(done: () => void, index: number): void {
    user.startTest();
    step(controls.run(index), done);
  },

  callOwn: (id: number, message: Message): unknown => user.callOwn(id, message),

  latest(): unknown {
    if (failure) throw failure.error;
    return controls.latest;
  },
};
