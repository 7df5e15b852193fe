import type { Report } from "@vecgrade/harness";
import { printable, withoutCommands } from "./inert.ts";

/** JSON that is also safe to print in a terminal or a CI log. The extra escapes read back as the same text. */
export const toJson = (value: unknown): string => `${withoutCommands(printable(JSON.stringify(value, null, 2)))}\n`;

export const jsonReport = (report: Report): string => toJson(report);
