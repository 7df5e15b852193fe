// Large libraries that few runs need each get a file of their own, so that no other run reads or parses them.
import { resolve } from "node:path";
import { build } from "esbuild";

/** Each with the folder of the package that depends on it. */
const FOR_EVERYONE = { zod: "../harness", "tar-stream": "../harness" };
const LIBRARIES = {
  ...FOR_EVERYONE,
  bullmq: "../classroom",
  ioredis: "../classroom",
  "js-yaml": "../classroom",
  jschardet: "../classroom",
  "read-excel-file/universal": "../classroom",
};

/** A default import of a CommonJS file is all of its exports, so these files export their default alone. */
const IMPORTED_BY_DEFAULT = ["read-excel-file/universal"];

const fileOf = (library) => library.split("/")[0];

/** Points imports of those libraries at their files. */
export const setAside = {
  name: "set-aside",
  setup({ onResolve }) {
    const filter = new RegExp(`^(${Object.keys(LIBRARIES).join("|")})$`);
    onResolve({ filter }, ({ path, kind }) =>
      kind === "entry-point" ? undefined : { path: `./${fileOf(path)}.cjs`, external: true },
    );
  },
};

export const buildSetAside = (options, forStaff) =>
  Object.entries(forStaff ? LIBRARIES : FOR_EVERYONE).map(([name, folder]) =>
    build({
      ...options,
      absWorkingDir: resolve(folder),
      outdir: resolve(options.outdir),
      footer: { js: IMPORTED_BY_DEFAULT.includes(name) ? "module.exports = module.exports.default;" : "" },
      entryPoints: { [fileOf(name)]: name },
    }),
  );
