// Names that one student's disk can hold and another's cannot. Git on Windows refuses to check out a repository with one.

const DEVICE = /^(?:con|prn|aux|nul|com[1-9]|lpt[1-9]) *(?:\.|$)/i;
const FORBIDDEN = /[<>:"\\|?*\p{Cc}]/u;

/** Why Windows cannot have a file or a folder of this name, if it cannot. */
export function windowsProblem(name: string): string | undefined {
  if (DEVICE.test(name)) return `Windows keeps the name "${name}" for a device`;
  if (/[. ]$/.test(name)) return "Windows allows no dot or space at the end of a name";
  const [character] = FORBIDDEN.exec(name) ?? [];
  return character && `Windows allows no ${JSON.stringify(character)} in a name`;
}

/** Each of these files, or of their folders, that some system cannot hold, with the reason. */
export function unportablePaths(files: string[]): [path: string, problem: string][] {
  const paths = files.flatMap((file) => file.split("/").map((_, last, names) => names.slice(0, last + 1).join("/")));
  const seen = new Map<string, string>();
  return [...new Set(paths)].sort().flatMap((path): [string, string][] => {
    const start = path.lastIndexOf("/") + 1;
    const caseless = path.slice(0, start) + path.slice(start).toLowerCase();
    const twin = seen.get(caseless);
    seen.set(caseless, path);
    const problem = windowsProblem(path.slice(start)) ?? (twin && `Windows and macOS cannot tell it from ${twin}`);
    return problem ? [[path, problem]] : [];
  });
}
