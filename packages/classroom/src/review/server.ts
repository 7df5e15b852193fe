// The server behind `grade review`. It listens on loopback, and answers only under a path that nobody can guess.
import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { createAdaptorServer } from "@hono/node-server";
import { type Course, CourseError } from "@vecgrade/harness";
import { FEEDBACK_STYLE } from "@vecgrade/reports/feedback";
import { PAGE_STYLE, SIDES_STYLE } from "@vecgrade/reports/html";
import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import * as z from "zod";
import { catchUp } from "../feedback/catch-up.ts";
import { digest, feedbackPath } from "../store/folder.ts";
import { checkHoldsResults, loadOverview } from "../store/overview.ts";
import { api, type ReviewServices, workQuery } from "./api.ts";
import { GradebookUpdater, TaskRunner } from "./background.ts";
import { ReviewedResults } from "./results.ts";
import type { GradebookState } from "./views.ts";

const SHELL = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Review</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="style.css">
<script type="module" src="page.js"></script>
<body></body>
</html>`;

const newToken = (): string => randomBytes(24).toString("base64url");

const isSame = (a: string, b: string): boolean => timingSafeEqual(Buffer.from(digest(a)), Buffer.from(digest(b)));

/** `ticket` leads to the token, once. A browser is started with that, since other users can read its command line. */
function site(services: ReviewServices, assets: string, token: string, ticket: string): Hono {
  const { results } = services;
  const [none, self] = [["'none'"], ["'self'"]];
  const policy = {
    defaultSrc: none,
    scriptSrc: self,
    connectSrc: self,
    styleSrc: [...self, "'unsafe-inline'"],
    imgSrc: ["data:"],
    baseUri: none,
    formAction: none,
    frameAncestors: none,
  };
  const asset = (name: string): string => readFileSync(join(assets, name), "utf8");
  const [script, style] = [asset("page.js"), PAGE_STYLE + FEEDBACK_STYLE + SIDES_STYLE + asset("style.css")];
  let isTicketSpent = false;

  return new Hono()
    .use(secureHeaders({ contentSecurityPolicy: policy, strictTransportSecurity: false }))
    .use(async (c, next) => {
      c.header("Cache-Control", "no-store");
      // Another name means a page elsewhere whose address now points here.
      const isLocal = /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/.test(c.req.header("Host") ?? "");
      const given = c.req.path.split("/")[1];
      if (isLocal && isSame(given, token)) return next();
      if (!isLocal || isTicketSpent || !isSame(given, ticket))
        return c.text("Open the address that grade review printed.", 403);
      isTicketSpent = true;
      return c.redirect(`/${token}/`);
    })
    .get("/:token", (c) => c.redirect(`/${token}/`))
    .get("/:token/", (c) => c.html(SHELL))
    .get("/:token/page.js", (c) => c.body(script, 200, { "Content-Type": "text/javascript; charset=utf-8" }))
    .get("/:token/style.css", (c) => c.body(style, 200, { "Content-Type": "text/css; charset=utf-8" }))
    .get("/:token/feedback", (c) => {
      const { file = "" } = results.student(workQuery.parse(c.req.query()).student);
      return c.html(readFileSync(join(results.out, feedbackPath(file, "html")), "utf8"));
    })
    .route("/:token/api", api(services))
    .onError((error, c) => {
      if (error instanceof z.ZodError) return c.json({ error: error.issues[0].message }, 400);
      if (error instanceof SyntaxError) return c.json({ error: "The request is not JSON." }, 400);
      if (error instanceof CourseError) return c.json({ error: error.message }, 409);
      console.error(error);
      return c.json({ error: error.message }, 500);
    });
}

export interface ReviewOptions {
  out: string;
  /** 0 takes any that is free. */
  port: number;
  /** The folder that holds the page's built script and style. */
  assets: string;
}

export interface RunningReview {
  url: string;
  openBrowser(): Promise<unknown>;
  /** Stops serving, and brings the gradebook up to date if it can. */
  stop(): Promise<GradebookState>;
}

const TICK_MS = 250;
/** As for any grading process. */
const INSPECTOR_HEAP_MB = 384;

export async function startReview(course: Course, { out, port, assets }: ReviewOptions): Promise<RunningReview> {
  checkHoldsResults(out);
  if (!loadOverview(out)) await catchUp(course, out, true);
  const settings = { root: course.root, out };
  const results = new ReviewedResults(out);
  const updater = new GradebookUpdater(results, settings);
  const [inspector, comparer] = [new TaskRunner(settings, INSPECTOR_HEAP_MB), new TaskRunner(settings)];
  const [token, ticket] = [newToken(), newToken()];
  const { fetch } = site({ results, updater, inspector, comparer }, assets, token, ticket);

  const server = createAdaptorServer({ fetch }).listen(port, "127.0.0.1") as Server;
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EADDRINUSE"
      ? new CourseError(`Port ${port} is in use. Name another, or leave out --port.`)
      : error;
  });
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const ticking = setInterval(() => updater.tick(), TICK_MS);
  return {
    url: `${origin}/${token}/`,
    openBrowser: async () => (await import("open")).default(`${origin}/${ticket}`),
    async stop() {
      clearInterval(ticking);
      server.close().closeAllConnections();
      await Promise.all([inspector.end(), comparer.end(), updater.update()]);
      return updater.state;
    },
  };
}
