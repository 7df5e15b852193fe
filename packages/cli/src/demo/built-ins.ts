// What the sandbox has and Node 20 lacks, so that an answer that passes also runs in its demo.
// These are picked one by one, since the whole of core-js replaces array methods with slower ones.
import "core-js/es/array/from-async.js";
import "core-js/es/iterator/index.js";
import "core-js/es/map/group-by.js";
import "core-js/es/math/sum-precise.js";
import "core-js/es/object/group-by.js";
import "core-js/es/promise/try.js";
import "core-js/es/promise/with-resolvers.js";
import "core-js/es/set/index.js";
