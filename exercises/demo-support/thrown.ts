/** The message of the error that `attempt` throws, if it throws one. */
export function thrownBy(attempt: () => unknown): string | undefined {
  try {
    attempt();
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}
