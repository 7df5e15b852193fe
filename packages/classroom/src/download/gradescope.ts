import { CourseError, messageOf } from "@vecgrade/harness";
import { submissionOf } from "@vecgrade/harness/archive";
import type { Person } from "../person.ts";
import type { ListedSubmission } from "../store/facts.ts";
import type { DownloadClues, DownloadItem, PlatformReading } from "./download.ts";

const METADATA = "submission_metadata.yml";
const METADATA_MB = 400;

export const isMetadata = ({ name, isFolder }: DownloadItem): boolean => !isFolder && name === METADATA;

/** The format has no specification, so every field may be missing, and its key may be a Ruby symbol. */
const field = (record: unknown, key: string): unknown => Object(record)[`:${key}`] ?? Object(record)[key];

function textIn(record: unknown, key: string): string | undefined {
  const value = field(record, key);
  return typeof value === "string" && !/^\s*(~|null)?\s*$/.test(value) ? value.trim().normalize() : undefined;
}

function peopleIn(record: unknown, folder: string): Person[] {
  const listed = field(record, "submitters");
  const submitters: unknown[] = Array.isArray(listed) && listed.length > 0 ? listed : [{}];
  return submitters.map((submitter, i) => {
    const email = textIn(submitter, "email");
    const id = textIn(submitter, "sid") ?? email ?? (submitters.length > 1 ? `${folder}-${i + 1}` : folder);
    return { id, name: textIn(submitter, "name") ?? id, email };
  });
}

/** Ruby writes "2027-01-15 23:59:00.000000000 -08:00", or an object that holds the time in UTC. */
function timeIn(record: unknown): string | undefined {
  const text = textIn(record, "created_at") ?? textIn(field(record, "created_at"), "utc") ?? "";
  const [, date, clock, zone] = /^([\d-]{10})[T ]([\d:.]+) ?(Z|UTC|[+-]\d\d:?\d\d)$/.exec(text) ?? [];
  const time = new Date(`${date}T${clock}${zone === "UTC" ? "Z" : zone}`);
  return Number.isNaN(time.getTime()) ? undefined : time.toISOString();
}

const PAST_RESULTS = /^ {2}:(?:results|history):[^\n]*\n(?:(?: {3}| {2}- )[^\n]*\n|\r?\n)*/gm;
const ANCHOR = /[:-] &\d/;

/** Of a history, the line that starts each submission, and those with its time and score. */
const HISTORY_LINE = /^ {2}(?:(-)| ) (:(?:created_at|score): [\d .:TZ+-]+$)?/gm;

function shortened(block: string): string {
  if (!block.startsWith("  :history:")) return "";
  const lines = [...block.matchAll(HISTORY_LINE)].flatMap(([, starts, kept]) => [
    ...(starts ? ["  -"] : []),
    ...(kept ? [`    ${kept}`] : []),
  ]);
  return `${["  :history:", ...lines].join("\n")}\n`;
}

/** These are nearly all of the file, and parsing them takes 20 times their size in memory. */
const withoutPastResults = (yaml: string): string =>
  yaml.replace(PAST_RESULTS, (block) => (ANCHOR.test(block) ? block : shortened(block)));

function historyIn(record: unknown): ListedSubmission[] | undefined {
  const listed = field(record, "history");
  const history = (Array.isArray(listed) ? listed : []).flatMap((one) => {
    const [submittedAt, score] = [timeIn(one), Number(textIn(one, "score"))];
    return submittedAt && score > 0 ? { submittedAt, score } : [];
  });
  return history.length > 0 ? history : undefined;
}

/** Every scalar stays text, so that the id 0429 keeps its zero, and Ruby's classes are read as plain data. */
async function loadRubyYaml(yaml: string): Promise<unknown> {
  const { defineScalarTag, FAILSAFE_SCHEMA, load, mapTag, seqTag } = await import("js-yaml");
  const anyTag = { tagName: "!", matchByTagPrefix: true };
  const scalarTag = defineScalarTag("!", {
    matchByTagPrefix: true,
    resolve: (text, _, tag) => (tag === "!binary" ? Buffer.from(text, "base64").toString() : text),
    identify: () => false,
  });
  const schema = FAILSAFE_SCHEMA.withTags({ ...mapTag, ...anyTag }, { ...seqTag, ...anyTag }, scalarTag);
  return load(yaml, { schema, json: true });
}

async function recordsIn(metadata: DownloadItem): Promise<[folder: string, record: unknown][]> {
  const [entry] = metadata.entries(METADATA);
  if (entry.size > METADATA_MB * 2 ** 20) throw new CourseError(`${METADATA} is larger than ${METADATA_MB} MB.`);
  try {
    const records = await loadRubyYaml(withoutPastResults(new TextDecoder().decode(await entry.read())));
    if (typeof records !== "object" || Array.isArray(records)) throw new Error("It does not list submissions by name.");
    return Object.entries(records ?? {});
  } catch (error) {
    throw new CourseError(`${METADATA} cannot be read. ${messageOf(error).split("\n")[0]}`);
  }
}

/** Gradescope has a folder for each submission, and one file that says whose each is. */
export async function readGradescope(items: DownloadItem[], { exercises }: DownloadClues): Promise<PlatformReading> {
  const unclaimed = new Map(items.filter((item) => !isMetadata(item)).map((item) => [item.name, item]));
  const records = await recordsIn(items.find(isMetadata) as DownloadItem);
  const handIns = records.map(([folder, record]) => {
    const item = unclaimed.get(folder);
    const read = () => item?.read(exercises) ?? submissionOf([]);
    unclaimed.delete(folder);
    return {
      people: peopleIn(record, folder),
      origin: folder,
      submittedAt: timeIn(record),
      history: historyIn(record),
      read,
    };
  });
  return { handIns, rest: [...unclaimed.values()] };
}
