import fc from "fast-check";
import { expect, test } from "vitest";
import { directed } from "../src/verify/rounding.ts";

const [up, down] = [directed(1), directed(-1)];

test("rounding up and down brackets the exact result, with no number in between", () => {
  const whole = fc.bigInt({ min: -(2n ** 53n), max: 2n ** 53n });
  const property = fc.property(whole, whole, fc.constantFrom("+", "-", "*", "/"), (a, b, operator) => {
    fc.pre(b > 0n);
    const [low, high] = [down, up].map((round) => round(operator, Number(a), Number(b)));
    // A quotient is scaled to a whole number, which loses nothing at these sizes.
    const [exact, scale, divisor] = {
      "+": [a + b, 1, 1n],
      "-": [a - b, 1, 1n],
      "*": [a * b, 1, 1n],
      "/": [a << 200n, 2 ** 200, b],
    }[operator];
    const [under, over] = [low, high].map((x) => BigInt(x * scale) * divisor);
    expect([under <= exact, exact <= over, under === exact]).toEqual([true, true, over === exact]);
    expect([low, high]).toContain((low + high) / 2);
  });
  fc.assert(property, { seed: 6, numRuns: 2000 });
});

test("text is joined as ever", () => {
  expect(up("+", "a", 0.1)).toBe("a0.1");
});
