// The entry point of the whole engine: the students' commands, and the staff's.
import { Argument } from "commander";
import { command, program, runProgram } from "./program.ts";
import { takeQueuePassword } from "./queue-password.ts";

const authoring = () => import("./commands/authoring.ts");
const shipping = () => import("./commands/shipping.ts");
const classroom = () => import("./commands/classroom.ts");
const marking = () => import("./commands/marking.ts");

program.commandsGroup("For staff:");
command(
  "new <id>",
  "add an exercise: a small one to make your own, or one from your own tests",
  async () => (await authoring()).addExercise,
)
  .option("--unit <unit>", "the unit to add it to, which may be new (default: the last)")
  .option("--solution <file>", "your model answer")
  .option("--tests <file>", "a Vitest or Jest file that it passes, to be the hidden tests")
  .option("--public-tests <file>", "another, for students to see and run");
command("stubs", "write the stubs again from the solutions", async () => (await authoring()).stubs).option(
  "--check",
  "write nothing, and fail if a stub is out of date",
);
command("verify", "test the checks themselves", async () => (await authoring()).verify)
  .argument("[id or unit...]", "what to verify (default: everything)")
  .option("--seed <text>", "the hidden seed, if the class is graded with another");
command("handout <dir>", "write or update the students' repository", async () => (await shipping()).handout)
  .argument("[id or unit...]", "what to hand out or add (default: what the folder has, or everything for a new one)")
  .option(
    "--solutions <id>",
    "add the model answers of an assignment that is past its cut-off; may be repeated",
    (id, earlier: string[] = []) => [...earlier, id],
  );
command("export", "write an autograder for a platform", async () => (await shipping()).exportGrader)
  .addArgument(new Argument("<platform>", "where it will run").choices(["gradescope", "prairielearn", "classroom50"]))
  .argument("<dir>", "the folder to write")
  .argument("[id or unit...]", "what it grades (default: what the folder has, or everything for a new one)")
  .option("--seed <text>", "draw the hidden inputs from another seed, which the folder then keeps");
command("init <dir>", "write a copy of the course to make your own", async () => (await shipping()).init).option(
  "--empty",
  "start a course with no exercises",
);

program.commandsGroup("For a class:");
command("batch", "grade or regrade a whole class", async () => (await classroom()).batch)
  .argument("[source]", "a download, a folder of work or repositories, or a list of URLs (default: what is stored)")
  .argument("[id or unit...]", "the assignment, or its exercises (default: as before, or everything)")
  .requiredOption("--out <dir>", "where the gradebook, the feedback and the class page go")
  .option("--only", "drop the exercises that only earlier runs named")
  .option("--newest", "count this download as the latest, even if it was graded before")
  .option("--pin", "record what the repositories hold now, so that no later commit can be dated back")
  .option("--roster <file>", "a Canvas gradebook export or Moodle grading worksheet to fill in")
  .option("--roster-column <title>", "the roster's column for the totals")
  .option("--overrides <file>", "manual scores: a CSV of student, exercise, score, reason")
  .option("--late-penalty <percent>", "the share of their score that late students lose")
  .option("--due <time>", "the deadline for repositories or a Gradescope export, such as 2027-01-15T23:59-08:00")
  .option("--seed <text>", "draw the hidden inputs from another seed")
  .option("--jobs <count>", "processes to grade with (default: one for each core)")
  .option("--queue <url>", "hand the grading to workers, through this Redis")
  .option("--wait <seconds>", "how long to wait for a worker, or for Redis to come back", "20");
command(
  "term <results>",
  "bring each assignment's results up to date, and weigh them into one gradebook",
  async () => (await classroom()).term,
).option("--jobs <count>", "processes to grade with (default: one for each core)");
command(
  "review <results>",
  "read, comment on and mark a class's work in a browser",
  async () => (await marking()).review,
)
  .option("--port <number>", "the port on this machine to listen on (default: any that is free)")
  .option("--no-open", "print the address, and start no browser");
command(
  "feedback <results>",
  "write the uploads that return feedback through Canvas or Moodle",
  async () => (await marking()).feedback,
);
command("worker", "grade submissions for a batch on another machine", async () => (await classroom()).worker)
  .requiredOption(
    "--queue <url>",
    "the batch's Redis, as redis://HOST:6379, with its password in VECGRADE_QUEUE_PASSWORD",
  )
  .option("--seed <text>", "the batch's --seed, if it has one")
  .option("--jobs <count>", "processes to grade with (default: one for each core)");
command("similarity <source>", "find students with the same unusual code", async () => (await classroom()).similarity)
  .argument("[id or unit...]", "what to compare (default: everything)")
  .option("--out <path>", "the page to write, or a folder for it", "similarity.html")
  .option("--json", "print every pair as JSON, and nothing else");

takeQueuePassword();
runProgram();
