declare const VECGRADE_ENGINE: string | undefined;

/** A hash of the engine's code, which the bundler fills in. */
export const engineId: string = typeof VECGRADE_ENGINE === "string" ? VECGRADE_ENGINE : "source";
