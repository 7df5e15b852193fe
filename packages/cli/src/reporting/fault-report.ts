import { homedir } from "node:os";
import { sep } from "node:path";
import { messageOf, type Report, reportOf } from "@vecgrade/harness";

const FOLDERS = /(?<![^\s"'`(])(?:file:\/\/\/?|[a-z]:)?[\\/](?:[^\s"'`\\/]+[\\/])+/gi;

/** The report of a run that graded nothing. Like any report, it holds no absolute path. */
export function faultReport(error: unknown): Report {
  // These two may hold spaces, which would end a path early.
  const known = [process.cwd(), homedir()].filter((folder) => !folder.endsWith(sep));
  const message = known.reduce((text, folder) => text.replaceAll(folder + sep, ""), messageOf(error));
  return { ...reportOf("", []), graderError: message.replace(FOLDERS, "") };
}
