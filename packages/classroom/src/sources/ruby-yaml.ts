import { defineScalarTag, FAILSAFE_SCHEMA, load, mapTag, seqTag } from "js-yaml";

const anyTag = { tagName: "!", matchByTagPrefix: true };

/** Every scalar stays text, so that the id 0429 keeps its zero, and Ruby's classes are read as plain data. */
const schema = FAILSAFE_SCHEMA.withTags(
  { ...mapTag, ...anyTag },
  { ...seqTag, ...anyTag },
  defineScalarTag("!", {
    matchByTagPrefix: true,
    resolve: (text, _, tag) => (tag === "!binary" ? Buffer.from(text, "base64").toString() : text),
    identify: () => false,
  }),
);

export const loadRubyYaml = (text: string): unknown => load(text, { schema, json: true });
