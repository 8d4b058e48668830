/** Only the end of an answer is examined, which bounds the time for a long one. */
const MAX_SENTENCE_CHARS = 300;

const INTERJECTION = "(?:(?:ok|okay|alright|sure|great|so)[,!]? )?";
const FUTURE = "(?:I will|I['’]ll|I am going to|I['’]m going to|I need to)";
const SEQUENCE = "(?:now|next|first)";
const ACTION =
  "(?:add|append|apply|call|check|click|create|delete|edit|fetch|find|get|insert|list|look|make|move|navigate|open|" +
  "post|proceed|query|read|remove|replace|retrieve|retry|run|save|search|send|set|submit|try|update|use|verify|write)";

const createPattern = (subject: string) =>
  new RegExp(`^${INTERJECTION}(?:${subject}) (?:go ahead and )?${ACTION}\\b[^?]*$`, "i");
const IMMEDIATE_ACTION = createPattern(
  `${SEQUENCE},? ${FUTURE}|${FUTURE} ${SEQUENCE}|(?:${SEQUENCE},? )?let me(?: ${SEQUENCE})?`,
);
const FUTURE_ACTION = createPattern(FUTURE);

/**
 * Whether `answer` ends by announcing, in English, a tool call that it does not make: "Now I will update the page."
 * A plain "I will send it." also ends drafted messages, so it counts only as the whole answer or before a colon.
 */
export function isAnnouncement(answer: string): boolean {
  const text = answer.trim();
  const sentences = text.slice(-MAX_SENTENCE_CHARS).split(/(?<=[.!?])\s+|\n\s*/);
  const lastSentence = sentences.at(-1) ?? "";
  // After a colon, the sentence delivers what it announces: "Let me list them: A, B."
  if (/:\s/.test(lastSentence)) return false;
  if (IMMEDIATE_ACTION.test(lastSentence)) return true;
  return (lastSentence === text || lastSentence.endsWith(":")) && FUTURE_ACTION.test(lastSentence);
}
