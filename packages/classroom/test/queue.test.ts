import { existsSync, readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "bullmq";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { checks, classOf, courseWith, DRAWING_CHECKS, FILL_MEMORY, PUBLISHED_SEED, school, work } from "./class.ts";
import { freePort, hasRedis, PASSWORD, startRedis, until } from "./redis.ts";

async function startWorker(grade, url, ...args) {
  const worker = grade("worker", "--queue", url, "--jobs", "1", ...args);
  await until(() => worker.stdout.includes("Waiting for jobs"));
  return worker;
}

test("with no Redis, or a bad URL, both commands say so and keep the password to themselves", async () => {
  const { batch, grade } = school(work("ann"));
  const url = `redis://:${PASSWORD}@127.0.0.1:${await freePort()}`;
  for (const [run, cause] of [
    [batch("--queue", url), /Cannot use Redis at 127\.0\.0\.1:\d+: nothing is listening/],
    [grade("worker", "--queue", url).done, /Cannot use Redis/],
    [grade("worker", "--queue", url.replace("redis", "http")).done, /--queue takes a URL/],
    [grade("worker", "--queue", url.replace("@", "%@")).done, /must be written %25/],
  ]) {
    const { status, stdout, stderr } = await run;
    expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
    expect(stdout + stderr).not.toContain(PASSWORD);
  }
});

describe("with a real Redis", () => {
  const isSkipped = !hasRedis && !process.env.CI;
  if (isSkipped) console.warn("redis-server is not installed, so the queue's tests are skipped.");
  beforeEach(({ skip }) => skip(isSkipped, "redis-server is not installed"));

  test("a killed worker, a restarted Redis and a killed coordinator leave the output as a local batch's", async () => {
    // Each student takes long enough for the run to be caught midway.
    const onResult = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 15)";
    const { root, grade, read } = school({
      ...classOf(200),
      "class/corrupt.zip": "",
      "grader/double.checks.ts": checks("double", "2 * x", { onResult }),
    });
    const redis = await startRedis();
    const local = grade("batch", "class", "--out", "local");
    const workers = await Promise.all([1, 2, 3].map(() => startWorker(grade, redis.url)));
    const batch = () => grade("batch", "class", "--out", "out", "--queue", redis.url);
    const filesIn = (folder) => (existsSync(join(root, folder)) ? readdirSync(join(root, folder)) : []);
    const graded = (count) => until(() => filesIn("out/.vecgrade/reports").length >= count);

    const first = batch();
    await graded(20);
    first.child.kill("SIGKILL");
    await first.done;
    utimesSync(join(root, "out/.vecgrade/lock"), 0, 0);
    const second = batch();
    await graded(60);
    await redis.down();
    await redis.up();
    await graded(120);
    workers[0].child.kill("SIGKILL");
    expect(second.child.exitCode).toBeNull();

    expect([(await second.done).status, (await local.done).status]).toEqual([0, 0]);
    for (const file of [
      "gradebook.csv",
      "class.html",
      ...filesIn("local/feedback").map((name) => `feedback/${name}`),
    ]) {
      expect(read(`out/${file}`)).toBe(read(`local/${file}`));
    }
    expect(await redis.client.keys("*:????????-????-*")).toEqual([]);
    expect([second, ...workers].map(({ stdout, stderr }) => stdout + stderr).join()).not.toContain(PASSWORD);
    expect(workers[1].stdout).toMatch(/Lost Redis[\s\S]*Redis is back/);
    expect(workers[1].stderr + second.stderr).not.toMatch(/Error/);
  });

  test("a worker outlives an answer that fills its memory", async () => {
    const { batch, grade, column } = school({
      ...work("bomb", "return 600"),
      ...work("other"),
      "grader/double.checks.ts": checks("double", "2 * x", { onResult: `if (result === 600) ${FILL_MEMORY}` }),
    });
    const { url } = await startRedis();
    const worker = await startWorker(grade, url);
    expect((await batch("--queue", url)).status).toBe(0);
    expect(column("total")).toEqual({ bomb: "5", other: "10" });
    expect(worker.child.exitCode).toBeNull();
  });

  test("workers with the published seed grade with the secret one that the batch drew", async () => {
    const { batch, grade, read, write } = school({
      ...work("ann"),
      "grader/course.ts": courseWith(PUBLISHED_SEED),
      "grader/double.checks.ts": DRAWING_CHECKS,
    });
    const { url } = await startRedis();
    await startWorker(grade, url);
    async function drawnBy(run) {
      write({ "drawn.log": "" });
      expect((await run()).status).toBe(0);
      return read("drawn.log").split("\n")[0];
    }
    const queued = await drawnBy(() => batch("--queue", url));
    write(work("bo", "return x + x"));
    expect(await drawnBy(batch)).toBe(queued);
    expect(await drawnBy(() => grade("--submission", "class/ann").done)).not.toBe(queued);
  });

  test("no worker, a worker with another course, and a wrong password each get a message", async () => {
    const { batch, grade, column } = school(work("ann"));
    const { url, client } = await startRedis();
    const queued = () => batch("--queue", url, "--wait", "2");
    expect(await queued()).toMatchObject({ status: 2, stderr: expect.stringContaining("No worker is connected") });
    const wrong = await batch("--queue", url.replace(PASSWORD, "another-secret"));
    expect(wrong.stderr).toMatch(/Cannot use Redis.*WRONGPASS/);
    expect(wrong.stderr).not.toContain("secret");

    const stale = await startWorker(grade, url, "--seed", "another");
    expect(await queued()).toMatchObject({ status: 2, stderr: expect.stringContaining("has this fingerprint") });
    expect(stale.stdout).toContain("Refusing jobs with fingerprint");

    const worker = await startWorker(grade, url);
    expect((await batch("--queue", url)).status).toBe(0);
    expect(column("total")).toEqual({ ann: "10" });
    const [events] = await client.keys("*:events");
    expect([await client.xlen(events), await client.keys("*:????????-????-*")]).toEqual([0, []]);
    worker.child.kill("SIGTERM");
    expect(await worker.done).toMatchObject({ status: 0, stdout: expect.stringContaining("Jobs graded: 1.") });
  });

  test("a password from the environment opens the queue, and reaches no output and no grading process", async () => {
    const onResult = `require("node:fs").appendFileSync("seen.log", JSON.stringify([process.env, process.argv]))`;
    const { batch, grade, column, read } = school({
      ...work("ann"),
      "grader/double.checks.ts": checks("double", "2 * x", { onResult }),
    });
    const { url: withPassword, client } = await startRedis();
    const url = withPassword.replace(`:${PASSWORD}@`, "");
    expect((await batch("--queue", url)).stderr).toContain("needs a password. Put that in VECGRADE_QUEUE_PASSWORD");

    const password = "p@ss:/#?%41 é hush";
    vi.stubEnv("VECGRADE_QUEUE_PASSWORD", password);
    onTestFinished(vi.unstubAllEnvs);
    // The URL's own password comes first.
    await startWorker(grade, withPassword, "--seed", "another");
    const refused = await batch("--queue", url);
    expect(refused.stderr).toContain("WRONGPASS");

    await client.config("SET", "requirepass", password);
    const worker = await startWorker(grade, url);
    const run = await batch("--queue", url);
    expect([run.status, column("total")]).toEqual([0, { ann: "10" }]);
    expect(read("seen.log")).toContain("grading-process");
    const printed = [refused, run, worker].map(({ stdout, stderr }) => stdout + stderr);
    expect([...printed, read("seen.log"), read("out/.vecgrade/state.json")].join()).not.toContain("hush");
  });

  test("a server that quotes the password back does not get it printed", async () => {
    const { url } = await startRedis("--rename-command", "AUTH", "", "--rename-command", "HELLO", "");
    const { status, stderr } = await school(work("ann")).batch("--queue", url);
    expect([status, stderr]).toEqual([2, expect.stringContaining("unknown command")]);
    expect(stderr).not.toContain(PASSWORD);
  });

  test("a Redis that stays away ends the batch, and does not keep a worker from stopping", async () => {
    const { grade } = school(work("ann"));
    const { url, client, down } = await startRedis();
    const worker = await startWorker(grade, url, "--seed", "another");
    const run = grade("batch", "class", "--out", "out", "--queue", url, "--wait", "3");
    await until(async () => (await client.keys("*:wait")).length > 0);
    await down();
    expect(await run.done).toMatchObject({ status: 2, stderr: expect.stringMatching(/error: .*stopped answering/) });
    worker.child.kill("SIGTERM");
    expect((await worker.done).status).toBe(0);
  });

  test("a job holds nothing of the course, and a result that does not add up is a grader error", async () => {
    const { batch, grade, column } = school(work("ann"));
    const { url, client } = await startRedis();
    const report = JSON.parse((await grade("double", "--json", "--submission", "class/ann").done).stdout).exercises[0];
    const run = batch("double", "--queue", url);
    const key = await until(async () => (await client.keys("*:wait"))[0]);
    const jobs = [];
    const forge = async ({ data }) => jobs.push(data) && [{ ...report, score: 50 }];
    const forger = new Worker(key.split(":")[1], forge, { connection: { url } }).on("error", () => {});
    onTestFinished(() => forger.close(true));

    expect((await run).status).toBe(2);
    expect(column("total")).toEqual({ ann: "grader-error" });
    expect(jobs[0]).toEqual({
      submission: { files: { "double.ts": expect.any(String), "square.ts": expect.any(String) }, unreadable: {} },
      fingerprints: { double: expect.stringMatching(/^[\da-f]{64}$/) },
    });
  });
});
