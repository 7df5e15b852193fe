import { CourseError } from "@vecgrade/harness";
import type { Command } from "commander";

/** What to say when a library that npm installs is absent, as it is in a fresh handout. */
export function notInstalled(error: unknown): string | undefined {
  if (!(error instanceof Error) || !("code" in error) || !/MODULE_NOT_FOUND$/.test(`${error.code}`)) return undefined;
  const [, name] = /^Cannot find (?:module|package) '([\w@][\w@/.-]*)'/.exec(error.message) ?? [];
  return name && `${name} is not installed. Run \`npm install\` in the course's folder.`;
}

/** `npm run` takes any option before `--` as a setting of its own, so we would do something else than was asked. */
export function refuseLostOptions(command: Command): void {
  const { env } = process;
  if (env.npm_lifecycle_event !== "grade" || !env.npm_config_user_agent?.startsWith("npm/")) return;
  const lost = command.options.find(
    (option) =>
      env[`npm_config_${option.name().replaceAll("-", "_")}`] &&
      command.getOptionValueSource(option.attributeName()) !== "cli" &&
      // npm has settings of these names, which may come from an .npmrc.
      !["json", "version"].includes(option.name()),
  );
  if (lost)
    throw new CourseError(`npm kept ${lost.long} for itself. Put -- before it:\n  npm run grade -- ${lost.flags}`);
}
