import { serve } from "@vecgrade/harness/background";
import { TypeChecker } from "@vecgrade/harness/type-errors";

export interface AdviceRequest {
  files: Record<string, string>;
  entry: string;
}

serve(({ root, library }: { root: string; library: string[] }) => {
  const checker = new TypeChecker(root, library);
  return ({ files, entry }: AdviceRequest) => checker.check(files, entry);
});
