import type { ReactNode } from 'react';

// A full stop or bracket at the end belongs to the sentence.
const LINK = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)\]’”'])/i;

/** Text stays text. Only an http or https address becomes a link, and it shows where it leads. */
export function LinkedText({ text }: { text: string }): ReactNode {
  return text.split(LINK).map((part, at) =>
    at % 2 === 0 ? (
      part
    ) : (
      <a key={at} href={part} target="_blank" rel="noopener noreferrer">
        {part.replace(/^https?:\/\//i, '')}
        <span className="visually-hidden"> (opens in a new tab)</span>
      </a>
    ),
  );
}
