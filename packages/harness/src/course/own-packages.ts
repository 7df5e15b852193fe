// The packages that a course's package.json takes from folders, with `file:`. The engine reads them from those folders
// and not through the links in node_modules, which some drives cannot hold and a move on Windows breaks.
import { lstatSync, readFileSync, readlinkSync, realpathSync, symlinkSync, unlinkSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve } from "node:path";
import type { Plugin } from "esbuild";

interface Manifest {
  name?: string;
  exports?: unknown;
  dependencies?: Record<string, string>;
}

interface OwnPackage {
  name: string;
  folder: string;
  manifest: Manifest;
}

function manifestIn(folder: string): Manifest | undefined {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(join(folder, "package.json"))));
  } catch {
    // A course needs no manifest, and esbuild reports a damaged one.
    return undefined;
  }
}

function ownPackages(root: string): OwnPackage[] {
  return Object.entries(manifestIn(root)?.dependencies ?? {}).flatMap(([name, range]) => {
    if (!/^file:/.test(range)) return [];
    const folder = resolve(root, range.slice("file:".length));
    const manifest = manifestIn(folder);
    return manifest ? { name, folder, manifest } : [];
  });
}

/** The files that say where an import of one of those packages leads. */
export const manifestsOf = (root: string): string[] =>
  [root, ...ownPackages(root).map(({ folder }) => folder)].map((folder) =>
    relative(root, join(folder, "package.json")),
  );

type Import = [specifier: string, importer: string];

/** Restates an import of one of the course's own packages as one from inside that package, where any resolver finds it. */
export function ownImports(root: string): (specifier: string) => Import | undefined {
  const packages = ownPackages(root);
  return (specifier) => {
    const own = packages.find(({ name }) => `${specifier}/`.startsWith(`${name}/`));
    if (!own) return undefined;
    // A package that has `exports` can import itself by name.
    const start = own.manifest.exports ? (own.manifest.name ?? own.name) : "./.";
    return [start + specifier.slice(own.name.length), join(realpathSync.native(own.folder), "package.json")];
  };
}

/** Has esbuild follow `ownImports`. */
export function ownPackagesPlugin(root: string): Plugin {
  const restate = ownImports(root);
  const setup: Plugin["setup"] = (bundler) =>
    bundler.onResolve({ filter: /^[^.]/ }, async ({ path, kind, pluginData }) => {
      const own = pluginData ? undefined : restate(path);
      if (!own) return undefined;
      const [specifier, importer] = own;
      const found = await bundler.resolve(specifier, { kind, resolveDir: dirname(importer), pluginData: "restated" });
      return found.errors.length > 0 ? { errors: [{ text: `Could not resolve "${path}"` }] } : found;
    });
  return { name: "own-packages", setup };
}

/**
 * Vitest and editors do follow the links. An absolute one, the only kind that npm makes on Windows, leads nowhere once
 * the course is moved, and in a copy it leads to the original.
 */
export function relinkOwnPackages(root: string): void {
  for (const { name, folder } of ownPackages(root)) {
    const link = join(root, "node_modules", name);
    if (!lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()) continue;
    const found = readlinkSync(link);
    if (!isAbsolute(found) || resolve(found) === folder) continue;
    unlinkSync(link);
    symlinkSync(relative(realpathSync(dirname(link)), realpathSync(folder)), link, "junction");
  }
}
