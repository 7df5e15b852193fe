// The two parts of `util` that the assert package uses, with the `inspect` of today's Node.
import util from "node:util";
import mostTypes from "util/support/types.js";

export const { inspect } = util;
export const types = {
  ...mostTypes,
  isDate: (value) => value instanceof Date,
  isRegExp: (value) => value instanceof RegExp,
  isNativeError: (value) => value instanceof Error,
};
