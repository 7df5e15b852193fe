// Large libraries that few runs need each get a file of their own, so that no other run reads or parses them.
import { resolve } from "node:path";
import { build } from "esbuild";

/** Each with the folder of the package that depends on it. */
const FOR_EVERYONE = { zod: "../harness" };
const LIBRARIES = { ...FOR_EVERYONE, bullmq: "../classroom", ioredis: "../classroom", "js-yaml": "../classroom" };

/** Points imports of those libraries at their files. */
export const setAside = {
  name: "set-aside",
  setup({ onResolve }) {
    const filter = new RegExp(`^(${Object.keys(LIBRARIES).join("|")})$`);
    onResolve({ filter }, ({ path, kind }) =>
      kind === "entry-point" ? undefined : { path: `./${path}.cjs`, external: true },
    );
  },
};

export const buildSetAside = (options, forStaff) =>
  Object.entries(forStaff ? LIBRARIES : FOR_EVERYONE).map(([name, folder]) =>
    build({
      ...options,
      absWorkingDir: resolve(folder),
      outdir: resolve(options.outdir),
      entryPoints: { [name]: name },
    }),
  );
