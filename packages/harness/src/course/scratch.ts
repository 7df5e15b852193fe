// The file in which a student tries calls of their own.
import type { Exercise } from "./course.ts";

const DECLARED = /^export (default )?(?:async |abstract )?(?:function\*?|class|const|let|var|enum) +([\w$]+)/gm;
const LISTED = /^export \{([^}]*)\}/gm;

/** The line that imports the values which some code exports, or nothing if it has none. */
export function importOfAll(code: string, specifier: string): string {
  const declared = [...code.matchAll(DECLARED)].map(([, isDefault, name]) => (isDefault ? `default as ${name}` : name));
  const listed = [...code.matchAll(LISTED)].flatMap(([, list]) => list.split(",").map((item) => item.trim()));
  const others = listed.flatMap((item) => /^(?!type )(?:\S+ as )?(?!default$)([\w$]+)$/.exec(item)?.[1] ?? []);
  const names = [...new Set([...declared, ...others])];
  return names.length > 0 ? `import { ${names.join(", ")} } from "${specifier}";` : "";
}

export const emptyScratch = ({ id, stub }: Pick<Exercise, "id" | "stub">): string =>
  `// Try things here: nothing grades this file. Paste a call from a report or from the lesson,
// and \`node grade run ${id}\` shows its value.
${importOfAll(stub, `./${id}.ts`)}
`;
