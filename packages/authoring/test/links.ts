import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join, relative } from "node:path";

/** A relative `target` starts from the folder that holds the link. */
export function linkPackage(folder, name, target) {
  const link = join(folder, "node_modules", name);
  mkdirSync(dirname(link), { recursive: true });
  symlinkSync(target, link, "junction");
}

/** Makes the links that `npm install` would for a project's own packages, which Vitest follows. */
export function linkPackages(folder) {
  const { dependencies } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  for (const [name, range] of Object.entries(dependencies).filter(([, range]) => range.startsWith("file:"))) {
    linkPackage(folder, name, relative(dirname(join("node_modules", name)), range.slice("file:".length)));
  }
}
