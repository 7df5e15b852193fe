import { workerData } from "node:worker_threads";
import { serve } from "../threads/serve.ts";
import { TypeChecker } from "./type-checker.ts";

export interface Job {
  files: Record<string, string>;
  entry: string;
}

const checker = new TypeChecker(workerData.root, workerData.library);
serve(({ files, entry }: Job) => checker.check(files, entry));
