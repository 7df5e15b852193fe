// Keeps a checkout's build in step with its source. It is CommonJS because `grade` loads it on every run.
const {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  statSync,
  unlinkSync,
  writeFileSync,
} = require("node:fs");
const { join } = require("node:path");

const root = join(__dirname, "..");
/** Each source's time of change when the last build began. It lies in dist/, so that it goes when the build does. */
const STAMPS = join(root, "packages/cli/dist/.sources.json");
const LOCK = join(root, "node_modules/.cache/vecgrade/build.lock");
const LONGEST_BUILD_MS = 15 * 60_000;

const stampOf = (path) => statSync(`${root}/${path}`, { throwIfNoEntry: false })?.mtimeMs;
const packages = () => readdirSync(join(root, "packages")).map((name) => `packages/${name}`);

/** On Windows, `rmSync` of Node 24.0 to 24.13 crashes or removes nothing if the path has an accent. */
function remove(path) {
  try {
    if (!lstatSync(path).isDirectory()) return unlinkSync(path);
    for (const name of readdirSync(path)) remove(join(path, name));
    rmdirSync(path);
  } catch (error) {
    if (error.code !== "ENOENT") throw error;
  }
}

/** Folders are listed too, since a folder's time shows that a file was added. */
function currentStamps() {
  const paths = ["package.json", "pnpm-lock.yaml", "tsconfig.json", "LICENSE"];
  const add = (path) => {
    paths.push(path);
    if (statSync(join(root, path)).isDirectory())
      for (const name of readdirSync(join(root, path))) add(`${path}/${name}`);
  };
  for (const folder of packages().filter((path) => stampOf(`${path}/package.json`))) {
    for (const name of readdirSync(join(root, folder))) {
      if (!/^(\.|(node_modules|dist|test|coverage|(tsconfig|turbo)\.json)$)/.test(name)) add(`${folder}/${name}`);
    }
  }
  return paths.map((path) => [path, stampOf(path)]);
}

function isFresh(sources) {
  try {
    const stamps = JSON.parse(readFileSync(STAMPS, "utf8"));
    return stamps.every(([path, stamp]) => !path.startsWith(sources) || stampOf(path) === stamp);
  } catch {
    return false;
  }
}

/** Tests start many commands at once. One of them builds, and the others wait. */
function withLock(action) {
  mkdirSync(join(LOCK, ".."), { recursive: true });
  for (;;) {
    try {
      writeFileSync(LOCK, `${process.pid}`, { flag: "wx" });
      break;
    } catch (error) {
      if (error.code !== "EEXIST") throw error;
      if (isAbandoned()) remove(LOCK);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
    }
  }
  try {
    return action();
  } finally {
    remove(LOCK);
  }
}

/** Whether the process that holds the lock has gone, as it has after Ctrl-C. */
function isAbandoned() {
  try {
    const holder = readFileSync(LOCK, "utf8");
    // Its id may since have gone to another process, or to this one, as it often does in a container.
    if (Date.now() - statSync(LOCK).mtimeMs > (holder === "" ? 1000 : LONGEST_BUILD_MS)) return true;
    return holder === `${process.pid}` || (holder !== "" && !process.kill(Number(holder), 0));
  } catch (error) {
    return error.code === "ESRCH";
  }
}

function build() {
  const stamps = currentStamps();
  // turbo restores a cached build over whatever is there, and removes nothing.
  for (const folder of packages().filter((path) => stampOf(`${path}/build.js`))) {
    remove(join(root, folder, "dist"));
  }

  const env = { TURBO_TELEMETRY_DISABLED: "1", ...process.env };
  const turbo = "turbo run build --output-logs=errors-only";
  // Only pnpm can install the workspace, but npm gets here when it packs the project or installs it from git.
  const pnpm = `npx --yes ${require("../package.json").packageManager}`;
  const command = env.npm_config_user_agent?.startsWith("pnpm")
    ? turbo
    : `${pnpm} install --frozen-lockfile --ignore-scripts && ${pnpm} exec ${turbo}`;

  // Quiet unless it fails, so that nothing comes between a command and its own output.
  const options = { cwd: root, shell: true, env, encoding: "utf8" };
  const { status, stdout, stderr } = require("node:child_process").spawnSync(command, options);
  if (status === 0) writeFileSync(STAMPS, JSON.stringify(stamps));
  else console.error(`${stdout}${stderr}\nerror: vecgrade could not be built.`);
  return status === 0;
}

/** Looks only at the paths that start with `sources`. If the build fails, it exits as for a fault in the grader. */
exports.buildIfStale = ({ force = false, sources = "" } = {}) => {
  const isNeeded = () => force || !isFresh(sources);
  if (isNeeded() && !withLock(() => !isNeeded() || build())) process.exit(2);
};
