import { Argument, Command } from "commander";
import type { ExitCode } from "./exit-code.ts";
import { addReportRequest, FORMATS, parsePercent } from "./reporting/options.ts";
import { refuseLostOptions } from "./start/set-up.ts";

declare const VECGRADE_VERSION: string;
/** False in the bundle that handouts hold, which then has none of the staff's code. */
declare const VECGRADE_STAFF: boolean;

/** Gets the command's arguments, then its options. */
type Run = (...args: never[]) => Promise<ExitCode>;

export const program: Command = new Command("grade")
  .description("Grades the exercises of the course in or above the working folder.")
  .version(VECGRADE_VERSION)
  .enablePositionalOptions()
  .exitOverride();

/** Each command's code is loaded only when it is called. */
function runs(command: Command, load: () => Promise<{ run: Run }>): Command {
  return command.option("--course <dir>", "the course's folder").action(async () => {
    refuseLostOptions(command);
    const { run } = await load();
    process.exitCode = await run(...([...command.processedArgs, command.optsWithGlobals()] as never[]));
  });
}

function command(usage: string, description: string, load: () => Promise<{ run: Run }>): Command {
  return runs(program.command(usage).description(description), load);
}

runs(program.argument("[id or unit...]", "what to grade (default: everything)"), () => import("./commands/grade.ts"))
  .option("--submission <path>", "a folder, a zip or one file (default: exercises/)")
  .option("--seed <text>", "draw the hidden inputs from another seed")
  .option("--reveal", "show hidden checks in full, for staff")
  .option("--json", "print the report as JSON, and nothing else")
  .option("--report <format=file>", `also write a report, and may be repeated: ${FORMATS.join(", ")}`, addReportRequest)
  .option("--min-score <percent>", "exit 0 at this share of the points or more", parsePercent);

program.commandsGroup("For students:");
command("list", "show every exercise and how far it has got", () => import("./commands/list.ts"));
command("watch [id]", "grade on every save", () => import("./commands/watch.ts"));
command("hint <id>", "show one more hint", () => import("./commands/hint.ts"));
command("run <id>", "run the exercise's demo on your own code", () => import("./commands/run.ts"));
command("reset <id>", "put the stub back, and keep your version as a backup", () => import("./commands/reset.ts"));
// Under `npm run`, npm answers --help itself.
program.helpCommand("help [command]", "show this page, or a command's");

if (VECGRADE_STAFF) {
  program.commandsGroup("For staff:");
  command("new <id>", "add a small working exercise to make your own", () => import("./commands/new.ts")) //
    .option("--unit <unit>", "the unit to add it to, which may be new (default: the last)");
  command("stubs", "write the stubs again from the solutions", () => import("./commands/stubs.ts")) //
    .option("--check", "write nothing, and fail if a stub is out of date");
  command("verify", "test the checks themselves", () => import("./commands/verify.ts"))
    .argument("[id or unit...]", "what to verify (default: everything)")
    .option("--seed <text>", "the hidden seed, if the class is graded with another");
  command("handout <dir>", "write or update the students' repository", () => import("./commands/handout.ts")) //
    .argument("[id or unit...]", "what to hand out or add (default: what the folder has, or everything for a new one)");
  command("export", "write an autograder for a platform", () => import("./commands/export.ts"))
    .addArgument(new Argument("<platform>", "where it will run").choices(["gradescope", "prairielearn"]))
    .argument("<dir>", "the folder to write")
    .argument("[id or unit...]", "what it grades (default: what the folder has, or everything for a new one)")
    .option("--seed <text>", "draw the hidden inputs from another seed, which the folder then keeps");
  command("init <dir>", "write a copy of the course to make your own", () => import("./commands/init.ts")) //
    .option("--empty", "start a course with no exercises");

  program.commandsGroup("For a class:");
  command("batch <source>", "grade or regrade a whole class", () => import("./commands/batch.ts"))
    .argument("[id or unit...]", "the assignment's exercises (default: as before, or everything)")
    .requiredOption("--out <dir>", "where the gradebook, the feedback and the class page go")
    .option("--only", "drop the exercises that only earlier runs named")
    .option("--newest", "count this download as the latest, even if it was graded before")
    .option("--roster <file>", "a Canvas gradebook export or Moodle grading worksheet to fill in")
    .option("--roster-column <title>", "the roster's column for the totals")
    .option("--overrides <file>", "manual scores: a CSV of student, exercise, score, reason")
    .option("--late-penalty <percent>", "the share of their score that late students lose")
    .option("--due <time>", "the deadline for a Gradescope export, such as 2027-01-15T23:59-08:00")
    .option("--seed <text>", "draw the hidden inputs from another seed")
    .option("--jobs <count>", "processes to grade with (default: one for each core)")
    .option("--queue <url>", "hand the grading to workers, through this Redis")
    .option("--wait <seconds>", "how long to wait for a worker, or for Redis to come back", "20");
  command("worker", "grade submissions for a batch on another machine", () => import("./commands/worker.ts"))
    .requiredOption("--queue <url>", "the batch's Redis, as redis://:PASSWORD@HOST:6379")
    .option("--seed <text>", "the batch's --seed, if it has one")
    .option("--jobs <count>", "processes to grade with (default: one for each core)");
  command("similarity <source>", "find students with the same unusual code", () => import("./commands/similarity.ts"))
    .argument("[id or unit...]", "what to compare (default: everything)")
    .option("--out <path>", "the page to write, or a folder for it", "similarity.html")
    .option("--json", "print every pair as JSON, and nothing else");
}
