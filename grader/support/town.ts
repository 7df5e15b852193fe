import type { Matrix, Vector } from "@vecgrade/linalg";

/** Houses to learn from, and houses never seen. `newY` is never passed to the student's code. */
export interface Market {
  trainX: Matrix;
  trainY: Vector;
  newX: Matrix;
  newY: Vector;
}

/** Made-up houses: lot area, living area, bedrooms and year built. The new ones are larger on the whole. */
export const town: Market = {
  trainX: [
    [5220, 2470, 2, 2007],
    [8250, 2700, 4, 2012],
    [8700, 1510, 4, 2014],
    [6440, 1270, 1, 1974],
    [13490, 1610, 2, 2009],
    [8310, 1190, 5, 1961],
    [9160, 2400, 3, 1962],
    [13000, 1710, 5, 1978],
    [6830, 1630, 4, 2012],
    [6770, 1160, 3, 1981],
  ],
  trainY: [368500, 420600, 374300, 200600, 328000, 228100, 339300, 381400, 287400, 267500],
  newX: [
    [7440, 1300, 5, 2004],
    [9880, 2480, 4, 1963],
    [4370, 2530, 4, 1989],
    [10220, 930, 4, 1986],
    [6570, 1510, 1, 1967],
    [9030, 1930, 2, 2012],
    [12040, 2410, 3, 2004],
    [7900, 2780, 5, 1986],
  ],
  newY: [290400, 330000, 340500, 281600, 235300, 339500, 410300, 467400],
};
