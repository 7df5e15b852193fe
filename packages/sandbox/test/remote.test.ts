import { expect, test } from "vitest";
import { Provider } from "../src/guest/remote/provider.ts";

test("a provider refuses a request for anything that the shape does not list", () => {
  class Box {
    label = "shown";
    secret = "hidden";
  }
  const members = [{ name: "label", kind: "field", isStatic: false }];
  const shape = { functions: [], constants: [], classes: [{ name: "Box", isError: false, members }] };
  const provider = new Provider(shape, { Box, helper: () => "hidden" });
  const ask = ({ action = "get", name = "Box", member, self }) => {
    const [[tokens], threw] = provider.answer([[action, name, member, self], [[], []], false, false]);
    return { tokens, threw };
  };
  ask({ action: "new" });
  expect(ask({ member: "label", self: 0 })).toMatchObject({ tokens: ["shown"], threw: false });
  const forged = [
    { member: "secret", self: 0 },
    { member: "constructor", self: 0 },
    { member: "toString", action: "call" },
    { member: "label" },
    { member: "label", self: "__proto__" },
    { name: "helper", action: "call" },
    { name: "constructor", action: "new" },
  ];
  expect(forged.filter((request) => !ask(request).threw)).toEqual([]);
});
