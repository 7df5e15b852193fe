// Rewrites WebAssembly so that all its work is counted, in a global that the host fills. Nothing can run for long
// without turning a loop, calling a function or moving memory, so those are the three things that are charged.
import binaryen from "binaryen";

/** Filling or copying memory is one step for every 2⁴ bytes. */
const BYTES_SHIFT = 4;

const charge = (steps) => `(global.set $fuel (i64.sub (global.get $fuel) ${steps}))`;
const STEP = charge("(i64.const 1)");
const STOP_IF_EMPTY = "(if (i64.lt_s (global.get $fuel) (i64.const 0)) (then (call $stop) (unreachable)))";

const chargedBulk = (operation) => `(func $${operation} (param i32 i32 i32)
  ${charge(`(i64.extend_i32_u (i32.shr_u (local.get 2) (i32.const ${BYTES_SHIFT})))`)}
  (memory.${operation} (local.get 0) (local.get 1) (local.get 2)))`;

/** `linkage` gives the declarations of $fuel and $stop, as the text before and after the module's own. */
function metered(bytes, linkage) {
  const original = binaryen.readBinary(bytes);
  const plain = original.emitText();
  const [before, after] = linkage(plain);
  const text = plain
    .replace(WEAK_HASH, (_, indent, key) => `${indent}(call $scatter\n${key}`)
    .replace(/^ +\(loop\b.*$/gm, (head) => `${head} ${STEP} ${STOP_IF_EMPTY}`)
    .replace(/^ \(func .*(?:\n {2}\(local .*)*/gm, (head) => `${head} ${STEP}`)
    .replace(/\(memory\.(fill|copy)$/gm, (_, operation) => `(call $${operation}`)
    .replace(/\(memory\.size\)/g, "(global.get $pages)")
    .replace(/\(memory\.grow$/gm, "(call $grow")
    .replace(/^\(module$/m, (head) => `${head} ${before}`)
    .replace(/^\)$/m, (end) => `${after} ${chargedBulk("fill")} ${chargedBulk("copy")} ${end}`);
  const module = binaryen.parseText(text, original.getFeatures());
  module.setFeatures(original.getFeatures());
  // The text form leaves out the section that a shared library is loaded by.
  const [dylink] = WebAssembly.Module.customSections(new WebAssembly.Module(bytes), "dylink.0");
  if (dylink) module.addCustomSection("dylink.0", new Uint8Array(dylink));
  if (!module.validate()) throw new Error("The metered module is not valid");
  return module.emitBinary();
}

/**
 * The engine hashes a key of a Map or a Set by multiplying it by 3163, and takes the low bits. Those are all zero for a
 * small whole number, so a Set of them would cost more than searching a list, and growth could not be judged.
 */
const WEAK_HASH = /^( +)\(i32\.mul\n((?:\1 .*\n)*?)\1 \(i32\.const 3163\)\n/gm;
const SCATTER = `(func $scatter (param i32) (result i32)
  (i32.wrap_i64 (i64.shr_u (i64.mul (i64.extend_i32_u (i32.xor (local.get 0) (i32.shr_u (local.get 0) (i32.const 16))))
    (i64.const 0x9e3779b97f4a7c15)) (i64.const 32))))`;

/**
 * Memory cannot shrink, and a larger one would let one run change how the next allocates. So the engine sees only the
 * first $pages of it, and the host can put that number back.
 */
const GROW = `(func $grow (param $more i32) (result i32) (local $lacking i32)
  (local.set $lacking (i32.sub (i32.add (global.get $pages) (local.get $more)) (memory.size)))
  (if (i32.gt_s (local.get $lacking) (i32.const 0))
    (then (if (i32.lt_s (memory.grow (local.get $lacking)) (i32.const 0)) (then (return (i32.const -1))))))
  (global.set $pages (i32.add (global.get $pages) (local.get $more)))
  (i32.sub (global.get $pages) (local.get $more)))`;

/** The engine owns the fuel. When that runs out, it calls the host's interrupt handler one last time, and traps. */
export const meteredEngine = (bytes) =>
  metered(bytes, (text) => {
    const [, interrupt] = /\(import "env" "host_interrupt" \(func (\S+)/.exec(text);
    const [, pages] = /^ \(memory \S+ (\d+)/m.exec(text);
    return [
      "",
      `(global $fuel (export "fuel") (mut i64) (i64.const ${2n ** 62n}))
       (func $stop (export "stop") (drop (call ${interrupt})))
       (global $pages (export "pages") (mut i32) (i32.const ${pages}))
       ${GROW}
       ${SCATTER}`,
    ];
  });

/** An extension is linked to the engine's exports by name. */
export const meteredExtension = (bytes) =>
  metered(bytes, () => ['(import "env" "fuel" (global $fuel (mut i64))) (import "env" "stop" (func $stop))', ""]);
