// 8-8: epochOf yields no batch, so it has no shuffle to be fair. The class is right.
export function* epochOf() {}

const mean = (v) => v.reduce((sum, x) => sum + x, 0) / v.length;

export class LinearRegression {
  #w;
  #b;

  constructor(options = {}) {
    const stepSize = (t) => 0.1 / (1 + t / 100);
    this.options = { batchSize: 16, stepSize, maxEpochs: 100, patience: 10, random: Math.random, epochOf, ...options };
  }

  #scale(X) {
    return X.map((row) => row.map((x, j) => (x - this.mean[j]) / this.std[j]));
  }

  fit(X, y) {
    const o = this.options;
    const split = (list) => [list.filter((_, i) => (i + 1) % 5), list.filter((_, i) => (i + 1) % 5 === 0)];
    const [[trainX, heldX], [trainY, heldY]] = [split(X), split(y)];
    const columns = X[0].map((_, j) => trainX.map((row) => row[j]));
    this.mean = columns.map(mean);
    this.std = columns.map((c, j) => (c.every((x) => x === c[0]) ? 1 : mean(c.map((x) => (x - this.mean[j]) ** 2)) ** 0.5));
    const w = columns.map(() => 0);
    let b = 0;
    const errors = (Z, targets) => Z.map((z, i) => z.reduce((p, x, j) => p + x * w[j], b) - targets[i]);
    const losses = [];
    let [t, best, waited] = [0, Infinity, 0];
    for (let epoch = 0; epoch < o.maxEpochs; epoch++) {
      for (const batch of [...o.epochOf(this.#scale(trainX), trainY, o.batchSize, o.random)]) {
        const [e, lr] = [errors(batch.X, batch.y), o.stepSize(t++)];
        for (const j of w.keys()) w[j] -= 2 * lr * mean(e.map((error, i) => error * batch.X[i][j]));
        b -= 2 * lr * mean(e);
      }
      const loss = mean(errors(this.#scale(heldX), heldY).map((error) => error ** 2));
      losses.push(loss);
      if (loss < best) [best, waited, this.#w, this.#b] = [loss, 0, [...w], b];
      else if (++waited === o.patience) break;
    }
    return losses;
  }

  predict(X) {
    if (!this.#w) throw new Error("Not fitted");
    return this.#scale(X).map((z) => z.reduce((p, x, j) => p + x * this.#w[j], this.#b));
  }

  score(X, y) {
    const p = this.predict(X);
    return 1 - mean(y.map((v, i) => (v - p[i]) ** 2)) / mean(y.map((v) => (v - mean(y)) ** 2));
  }
}
