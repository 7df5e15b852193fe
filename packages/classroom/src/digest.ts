import { hash } from "node:crypto";

export const digest = (text: string | Uint8Array): string => hash("sha256", text).slice(0, 32);
