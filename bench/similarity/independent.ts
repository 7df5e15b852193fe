import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/**
 * Writes answers to fold-bias as students might alone, by choosing among idioms at every step. Each idiom is half as
 * likely as the one before, so many answers agree in the usual ones and a few in the odd ones.
 */
export function independentAnswers(count: number, seed: number): string[] {
  const generator = xoroshiro128plus(seed);
  function pick(...idioms: string[]): string {
    return idioms[Math.floor(-Math.log2(1 - uniformFloat64(generator))) % idioms.length];
  }
  const loop = (i: string, n: string, body: string): string =>
    pick(
      `for (let ${i} = 0; ${i} < ${n}; ${i}++) {\n${body}\n}`,
      `for (let ${i} = 0; ${i} < ${n}; ${i} += 1) {\n${body}\n}`,
      `let ${i} = 0;\nwhile (${i} < ${n}) {\n${body}\n${i}++;\n}`,
    );
  const zeros = (n: string): string =>
    pick(`new Array(${n}).fill(0)`, `Array(${n}).fill(0)`, `Array.from({ length: ${n} }, () => 0)`);

  const addOnes = (): string =>
    pick(
      "return X.map((row) => [1, ...row]);",
      `const out = [];\n${loop("i", "X.length", `out.push(${pick("[1, ...X[i]]", "[1].concat(X[i])")});`)}\nreturn out;`,
      "return X.map((row) => [1].concat(row));",
      "const out = [];\nfor (const row of X) out.push([1, ...row]);\nreturn out;",
    );
  const predict = (): string =>
    pick(
      "return flatten(matmul(X1, colVector(theta)));",
      "return X1.map((row) => dotProduct(row, theta));",
      "const column = colVector(theta);\nconst product = matmul(X1, column);\nreturn flatten(product);",
      "return X1.map((row) => row.reduce((sum, x, j) => sum + x * theta[j], 0));",
      `const p = [];\n${loop("i", "X1.length", `let sum = 0;\n${loop("j", "theta.length", "sum += X1[i][j] * theta[j];")}\np.push(sum);`)}\nreturn p;`,
    );
  const errors = (): string =>
    pick(
      "const p = predictFolded(X1, theta);\nconst e = y.map((value, i) => value - p[i]);",
      "const e = predictFolded(X1, theta).map((p, i) => y[i] - p);",
      `const p = predictFolded(X1, theta);\nconst e = [];\n${loop("r", "y.length", pick("e.push(y[r] - p[r]);", "e[r] = y[r] - p[r];"))}`,
    );
  function gradient(): string {
    const n = pick("n", "y.length", "X1.length");
    const scaled = (g: string): string =>
      pick(`(-2 / ${n}) * ${g}`, `(-2 * ${g}) / ${n}`, `${g} * (-2 / ${n})`, `-(2 / ${n}) * ${g}`);
    const sums = pick(
      `return flatten(matmul(transpose(X1), colVector(e))).map((g) => ${scaled("g")});`,
      `const sums = matmul(transpose(X1), colVector(e));\nreturn flatten(sums).map((g) => ${scaled("g")});`,
      `return transpose(X1).map((column) => ${scaled("dotProduct(column, e)")});`,
      `const g = ${zeros("theta.length")};\n${loop("i", n, loop("j", "theta.length", `g[j] += ${scaled("X1[i][j] * e[i]")};`))}\nreturn g;`,
    );
    return `${n === "n" ? `const n = ${pick("X1", "y")}.length;\n` : ""}${errors()}\n${sums}`;
  }
  function train(): string {
    const start = pick(zeros("X1[0].length"), zeros("X[0].length + 1"), "X1[0].map(() => 0)");
    const update = pick(
      "theta = theta.map((t, j) => t - lr * g[j]);",
      loop("j", "theta.length", pick("theta[j] -= lr * g[j];", "theta[j] = theta[j] - lr * g[j];")),
    );
    const step = `const g = gradientFolded(X1, y, theta);\n${update}`;
    return `const X1 = addOnesColumn(X);\nlet theta = ${start};\n${loop("step", "steps", step)}\nreturn theta;`;
  }

  return Array.from({ length: count }, () =>
    [
      'import { colVector, dotProduct, flatten, matmul, transpose } from "@vecgrade/linalg";',
      `export function addOnesColumn(X) {\n${addOnes()}\n}`,
      `export function predictFolded(X1, theta) {\n${predict()}\n}`,
      `export function gradientFolded(X1, y, theta) {\n${gradient()}\n}`,
      `export function trainFolded(X, y, lr = 0.1, steps = 20000) {\n${train()}\n}\n`,
    ].join("\n\n"),
  );
}
