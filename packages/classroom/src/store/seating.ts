import type { Student, Work } from "../student.ts";
import { fileNamer } from "./file-names.ts";
import { loadResult, storedFiles } from "./result.ts";

/** A student in the download, and their place in the store. */
export interface Seat extends Work {
  file: string;
  isStored: boolean;
}

export interface Seating {
  seats: Seat[];
  /** Students of earlier runs who are not in this download. */
  earlier: { student: Student; file: string }[];
}

export function seatingIn(out: string, work: Work[]): Seating {
  const stored = new Set(storedFiles(out));
  const nameFile = fileNamer([...stored]);
  const seats = work.map((one): Seat => {
    const file = nameFile(one.student.id);
    return { ...one, file, isStored: stored.delete(file) };
  });
  const earlier = [...stored].flatMap((file) => {
    const student = loadResult(out, file)?.student;
    return student ? [{ student, file }] : [];
  });
  return { seats, earlier };
}
