import { interceptable, Sandbox, type SavedSandbox, sandboxFiles } from "@vecgrade/sandbox";
import { AnswerKey } from "../check/answer-key.ts";
import { nativeHooks } from "../check/native.ts";
import type { VersionCode } from "../student-tests/versions.ts";
import { type ByVisibility, checksOf } from "../suite/test-file.ts";
import type { AssignmentDefinition, TermDefinition } from "./assignment-definition.ts";
import type { CompiledCourse, CompiledExercise } from "./compile.ts";
import { type Built, cached, engineId, evaluate, HARNESS } from "./compiled.ts";
import { CourseError } from "./course-error.ts";
import type { ExerciseDefinition, RecordedDefinition, Unit } from "./definition.ts";
import type { ExerciseFiles } from "./exercise-files.ts";
import { findCourse, layout } from "./layout.ts";
import { relinkOwnPackages } from "./own-packages.ts";

export interface Exercise extends ExerciseFiles {
  id: string;
  definition: ExerciseDefinition | RecordedDefinition;
  stub: string;
  key: AnswerKey;
  /** Its compiled test files. */
  testCode: ByVisibility<string>;
  /** Only where the answer is a file of tests. */
  versionCode?: VersionCode;
  /** Of the checks, the reference, the stub and the baseline. */
  hash: string;
  /** Whether its checks could read a file or the environment, which `hash` would not cover. */
  readsOutside: boolean;
  /** The same exercise with its hidden data files in place, if it has any. */
  onHiddenData?: Exercise;
}

/** The seed of the course that comes with the engine, which anyone can read. */
const PUBLISHED_SEED = "change this before you grade a real class";

/** A seed that nobody can guess. */
export const drawSeed = (): string => crypto.randomUUID();

/** A course on disk. Its exercises are compiled when they are first asked for. */
export class Course {
  readonly title: string;
  readonly units: Unit[];
  /** Every exercise, in order. */
  readonly ids: string[];
  /** Each lists its exercises, and no units. */
  readonly assignments: AssignmentDefinition[];
  readonly term: TermDefinition;
  readonly library: Record<string, string>;
  readonly libraryFiles: string[];
  readonly nativeLibrary: Record<string, object>;
  private readonly exercises = new Map<string, Promise<Exercise>>();
  /** Called just before the sandbox is made. */
  onSandboxStart?: () => void;
  private booted?: Promise<Sandbox>;

  private constructor(
    readonly root: string,
    private readonly compiled: CompiledCourse,
    readonly seed: string,
  ) {
    this.title = compiled.definition.title;
    this.units = compiled.definition.units;
    this.ids = this.units.flatMap((unit) => unit.exercises);
    this.assignments = compiled.definition.assignments ?? [];
    const { timeZone, lateDays, extensions } = compiled.definition;
    this.term = { timeZone, lateDays, extensions };
    this.library = compiled.library;
    this.libraryFiles = compiled.libraryFiles;
    this.nativeLibrary = Object.fromEntries(
      Object.entries(this.library).map(([name, code]) => [name, interceptable(evaluate(code, name), nativeHooks)]),
    );
  }

  /** The course at or above `folder`. `seed` replaces the course's hidden seed. */
  static async load(folder: string, seed?: string): Promise<Course> {
    const root = findCourse(folder);
    relinkOwnPackages(root);
    const compiled = await cached(root, "course", async () => (await import("./compile.ts")).compileCourse(root));
    return new Course(root, compiled, seed ?? compiled.definition.seed);
  }

  /** Whether anyone could work out the hidden inputs. Real marks need another seed. */
  get hasPublishedSeed(): boolean {
    return this.seed === PUBLISHED_SEED;
  }

  get hasOwnSeed(): boolean {
    return this.seed === this.compiled.definition.seed;
  }

  withSeed(seed: string): Course {
    const course = new Course(this.root, this.compiled, seed);
    course.booted = this.booted;
    return course;
  }

  /** Its place in the whole course, counted from 1, even where only part of that is handed out. */
  numberOf(id: string): number {
    return this.compiled.definition.numbers?.[id] ?? this.ids.indexOf(id) + 1;
  }

  /** The units, cut down to these exercises. */
  unitsOf(ids: string[]): Unit[] {
    return this.units
      .map((unit) => ({ ...unit, exercises: unit.exercises.filter((id) => ids.includes(id)) }))
      .filter((unit) => unit.exercises.length > 0);
  }

  /** The assignments that hold none but these exercises. */
  assignmentsOf(ids: string[]): AssignmentDefinition[] {
    return this.assignments.filter(({ exercises }) => exercises.every((id) => ids.includes(id)));
  }

  exercise(id: string): Promise<Exercise> {
    const exercise = this.exercises.get(id) ?? this.loadExercise(id);
    this.exercises.set(id, exercise);
    return exercise;
  }

  sandbox(): Promise<Sandbox> {
    if (!this.booted) this.onSandboxStart?.();
    this.booted ??= this.startSandbox();
    return this.booted;
  }

  /** The same on two machines exactly when they would grade this exercise alike. It reveals nothing of the course. */
  async fingerprint(id: string): Promise<string> {
    const { createHash } = await import("node:crypto");
    const parts = [engineId, this.seed, this.library, id, (await this.exercise(id)).hash];
    return createHash("sha256").update(JSON.stringify(parts)).digest("hex");
  }

  private async startSandbox(): Promise<Sandbox> {
    let made: Sandbox | undefined;
    const make = async (): Promise<Built<SavedSandbox>> => {
      made = await Sandbox.create(this.library);
      return { value: made.saved(), inputs: sandboxFiles() };
    };
    const saved = await cached(this.root, "sandbox", make, JSON.stringify(this.library));
    return made ?? Sandbox.resume(saved);
  }

  private async loadExercise(id: string): Promise<Exercise> {
    const compiled = await cached(this.root, `${id}.checks`, async () =>
      (await import("./compile.ts")).compileExercise(this, id),
    );
    return this.exerciseOf(id, compiled);
  }

  private async exerciseOf(id: string, compiled: CompiledExercise): Promise<Exercise> {
    const { code, versionChecks: checks = "", baseline, keepsState, onHiddenData: hidden, ...files } = compiled;
    const load = (): ExerciseDefinition =>
      evaluate(code, layout.checks(id), this.nativeLibrary).default as ExerciseDefinition;
    const written = load();
    const definition = baseline.suites
      ? { ...written, checks: { ...written.checks, ...checksOf(baseline.suites) } }
      : written;
    const key = new AnswerKey(id, definition, this.seed, baseline, keepsState ? load : undefined);
    await key.prepare();
    const versionCode = baseline.tests && { library: this.library, checks, tested: baseline.tests.module.code };
    const onHiddenData = hidden && (await this.exerciseOf(id, hidden));
    // A check's name is shown to students.
    if (onHiddenData && `${Object.keys(onHiddenData.definition.checks)}` !== `${Object.keys(definition.checks)}`) {
      throw new CourseError(`The checks of ${id} must have the same names on its hidden data as on its public data.`);
    }
    const required = Array.from(code.matchAll(/\brequire\("(.*?)"\)/g), ([, name]) => name);
    const readsOutside =
      /\bprocess\b(?!\.hrtime)/.test(code) || required.some((name) => name !== HARNESS && !(name in this.library));
    return { id, definition, ...files, key, versionCode, onHiddenData, readsOutside };
  }
}
