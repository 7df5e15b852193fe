// The command line, with the students' commands. staff-main.ts adds the rest.
import { CourseError, isExpectedError } from "@vecgrade/harness";
import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import { EXIT, type ExitCode } from "./context.ts";
import { addReportRequest, FORMATS, parsePercent } from "./option-values.ts";

/** Loads a command's function, which gets the command's arguments and then its options. */
type LoadCommand = () => Promise<(...args: never[]) => Promise<ExitCode>>;

export const program: Command = new Command("grade")
  .description("Grades the exercises of the course in or above the working folder.")
  .version(version)
  .enablePositionalOptions()
  .exitOverride();

/** Each command's code is loaded only when it is called. */
function runs(command: Command, load: LoadCommand): Command {
  return command.option("--course <dir>", "the course's folder").action(async () => {
    refuseLostOptions(command);
    const run = await load();
    process.exitCode = await run(...([...command.processedArgs, command.optsWithGlobals()] as never[]));
  });
}

export function command(usage: string, description: string, load: LoadCommand): Command {
  return runs(program.command(usage).description(description), load);
}

runs(
  program.argument("[id or unit...]", "what to grade, also by number or path (default: everything)"),
  async () => (await import("./commands/grade.ts")).gradeExercises,
)
  .option("--submission <path>", "a folder, a zip or one file (default: exercises/)")
  .option("--seed <text>", "draw the hidden inputs from another seed")
  .option("--reveal", "show hidden checks in full, for staff")
  .option("--json", "print the report as JSON, and nothing else")
  .option("--report <format=file>", `also write a report, and may be repeated: ${FORMATS.join(", ")}`, addReportRequest)
  .option("--min-score <percent>", "exit 0 at this share of the points or more", parsePercent);

program.commandsGroup("For students:");
command("list", "show every exercise and how far it has got", async () => (await import("./commands/grade.ts")).list);
command("watch [id]", "grade on every save", async () => (await import("./commands/watch.ts")).watch);
command("hint [id]", "show one more hint", async () => (await import("./commands/student-files.ts")).hint);
command(
  "trace [id]",
  "show your variables on the failing example",
  async () => (await import("./commands/trace.ts")).trace,
).option("--submission <path>", "a folder, a zip or one file (default: exercises/)");
command(
  "run [id] [words...]",
  "run your scratch file, or the demo while that is empty",
  async () => (await import("./commands/run.ts")).run,
).option("--demo", "run the demo, whatever the scratch file holds");
command(
  "solution [id]",
  "after passing, show the model answer beside yours",
  async () => (await import("./commands/solution.ts")).solution,
);
command(
  "reset <id>",
  "put the stub back, and keep your version as a backup",
  async () => (await import("./commands/student-files.ts")).reset,
);
// Under `npm run`, npm answers --help itself.
program.helpCommand("help [command]", "show this page, or a command's");

/** What to say when a library that npm installs is absent, as it is in a fresh handout. */
function notInstalled(error: unknown): string | undefined {
  if (!(error instanceof Error) || !("code" in error) || !/MODULE_NOT_FOUND$/.test(`${error.code}`)) return undefined;
  const [, name] = /^Cannot find (?:module|package) '([\w@][\w@/.-]*)'/.exec(error.message) ?? [];
  return name && `${name} is not installed. Run \`npm install\` in the course's folder.`;
}

/** `npm run` takes any option before `--` as a setting of its own, so we would do something else than was asked. */
function refuseLostOptions(command: Command): void {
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

export function runProgram(): void {
  // A reader that has seen enough, such as `head`, closes the pipe.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });

  program.parseAsync().catch((error: unknown) => {
    const isHelp = error instanceof CommanderError && error.exitCode === 0;
    process.exitCode = isHelp ? EXIT.passed : EXIT.fault;
    const message = isExpectedError(error) ? error.message : notInstalled(error);
    if (!(error instanceof CommanderError)) console.error(message ? `error: ${message}` : error);
  });
}
