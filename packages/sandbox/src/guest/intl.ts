/** Callable with or without `new`, as the real ones are. */
function plainFormat(): object {
  return { format: (value: unknown = new Date()): string => String(value) };
}

/** Enough for a log line or an error message. The engine has no locale data, so the text is plain. */
export const intl = { NumberFormat: plainFormat, DateTimeFormat: plainFormat, ListFormat: plainFormat };
