// The slash names the npm package, which is Node's own module made to run anywhere.
const assert = require("assert/");

// An import's default is the whole module.
assert.strict.default = assert.strict;
export default Object.assign(assert, { default: assert });
