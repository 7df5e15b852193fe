import { execFile } from "node:child_process";

/** The milliseconds that one Node process takes, to its exit or its first output. Throws unless it exits as expected. */
export function timeNode(
  args: string[],
  cwd: string,
  exitCodes = [0],
  until: "exit" | "output" = "exit",
): Promise<number> {
  // With this set, Node reads a file of certificates before anything else, which would blur every ratio.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const start = performance.now();
  let end: number | undefined;
  return new Promise((resolve, reject) => {
    const child = execFile(process.execPath, args, { cwd, env, maxBuffer: 2 ** 30 }, (error, stdout, stderr) => {
      if (exitCodes.includes(Number(error?.code ?? 0))) resolve((end ?? performance.now()) - start);
      else reject(new Error(`${args.join(" ")} exited with ${error?.code ?? 0}\n${stdout}${stderr}`));
    });
    if (until === "output") child.stdout?.once("data", () => (end = performance.now()));
  });
}

/** The median time of each contender. They take turns, after one run each that is not counted. */
export async function medians(rounds: number, ...contenders: (() => Promise<number>)[]): Promise<number[]> {
  const times = contenders.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [i, contender] of contenders.entries()) times[i].push(await contender());
  }
  return times.map((all) => all.slice(1).sort((a, b) => a - b)[rounds >> 1]);
}
