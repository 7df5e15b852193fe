// The queue's password from the environment. On a command line, other users and the shell's history would have it.
let password: string | undefined;

/** Called before anything is started, so that no grading process, git, browser or student's demo inherits it. */
export function takeQueuePassword(): void {
  password = process.env.VECGRADE_QUEUE_PASSWORD;
  delete process.env.VECGRADE_QUEUE_PASSWORD;
}

/** `url` with that password, unless it has one of its own. */
export function withQueuePassword(url: string): string {
  const parsed = URL.parse(url);
  if (!password || !parsed || parsed.password) return url;
  parsed.password = encodeURIComponent(password);
  return parsed.href;
}
