// Preloaded by `pnpm grade:source`, and by the processes that it starts, to run the TypeScript as it stands.
import "tsx";

// The bundler fills this in with a hash of the code. Here each run is a new engine, so no cache outlives an edit.
process.env.VECGRADE_SOURCE_RUN ??= crypto.randomUUID();
globalThis.VECGRADE_ENGINE = process.env.VECGRADE_SOURCE_RUN;
