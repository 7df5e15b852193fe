import { buildIfStale } from "./fresh-build.cjs";

buildIfStale({ force: true });
