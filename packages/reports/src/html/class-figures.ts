export interface StudentFigures {
  id: string;
  name: string;
  /** Absent for a student who has no score. */
  total?: number;
  /** The sum of the exercises' scores, if each has one. */
  fromChecks?: number;
  awaitsMarks?: boolean;
  notes: string[];
  /** What a person must decide before the student has a total. */
  decisions: string[];
  /** What findings call the student. Unlike the id, no two share it. */
  key: string;
  /** A URL, relative to the page. */
  feedback?: string;
}

export interface ExerciseFigures {
  id: string;
  maxScore: number;
  started: number;
  passed: number;
  /** Earned by all who started. */
  points: number;
}

export interface CheckFigures {
  exercise: string;
  name: string;
  ran: number;
  /** Those who failed it. */
  students: string[];
}

/** Students who were told the same thing. */
export interface MistakeFigures {
  exercise: string;
  sentence: string;
  students: string[];
}

/** Students whom no declared mistake fits, and in whose code the engine found the same kind of fault. */
export interface ClueGroup {
  exercise: string;
  check: string;
  kind: string;
  /** What one of them was told, their line, and the export that was called. */
  sample: { student: string; sentence: string; line?: string; callee?: string };
  students: string[];
}

/** Students who gave the same wrong answer, which no mistake of the exercise explains. */
export interface Cluster {
  exercise: string;
  check: string;
  call: string;
  expected: string;
  actual: string;
  students: string[];
}

/** Exercises are in course order, and the rest have those with the most students first. */
export interface Findings {
  exercises: ExerciseFigures[];
  /** Answers on which no check could run, by the kind of cause. */
  unloaded: MistakeFigures[];
  checks: CheckFigures[];
  mistakes: MistakeFigures[];
  clueGroups: ClueGroup[];
  clusters: Cluster[];
}

export interface ClassFigures extends Findings {
  course: string;
  maxScore: number;
  students: StudentFigures[];
  /** Files of the download that belong to no student. */
  strays: string[];
  /** A sentence for each file whose owner is not certain. */
  ambiguous: string[];
}
