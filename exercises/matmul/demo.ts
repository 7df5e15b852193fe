import * as library from "@vecgrade/linalg";
import { houses } from "../demo-support/houses.ts";
import { same, written } from "../demo-support/numbers.ts";
import type { Point, Stage } from "../demo-support/stage.ts";
import { dotProduct, matmul, transpose } from "./matmul.ts";

export default function demo({ say, table, plot, confirm }: Stage): void {
  const A = [
    [1, 2],
    [3, 4],
  ];
  const B = [
    [0, 1],
    [1, 0],
  ];
  table([
    ["your code", "gives"],
    ["dotProduct([1, 2, 3], [4, 5, 6])", dotProduct([1, 2, 3], [4, 5, 6])],
    [`transpose(A), for A = ${written(A)}`, written(transpose(A))],
    [`matmul(A, B), for B = ${written(B)}`, written(matmul(A, B))],
    ["matmul(B, A)", written(matmul(B, A))],
  ]);
  say("Order matters: on the right B swaps A's columns, and on the left it swaps A's rows.");

  const { X } = houses;
  const theirs = library.matmul(library.transpose(X), X);
  confirm("Your 4×10 · 10×4 product equals the library's.", same(matmul(transpose(X), X).flat(), theirs.flat()));

  const corners: Point[] = [
    [1, 0],
    [3, 0],
    [3, 1.5],
    [2, 2.5],
    [1, 1.5],
    [1, 0],
  ];
  const turned = matmul(corners, [
    [0, 1],
    [-1, 0],
  ]);
  plot({
    title: "One product moves every row at once",
    x: { label: "first column", range: [-4, 4] },
    y: { label: "second column", range: [0, 3] },
    series: [
      { label: "a house, one corner in each row", mark: "o", points: corners, joined: true },
      {
        label: "times [[0, 1], [-1, 0]], a quarter turn",
        mark: "*",
        points: turned.map(([x, y]) => [x, y]),
        joined: true,
      },
    ],
  });
}
