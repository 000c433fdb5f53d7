import { Fragment, type ReactNode } from 'react';
import { firm } from '#common/firm/current';

// A full stop or bracket at the end belongs to the sentence.
const LINK = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)\]’”'])/i;

function withPhoneLinked(text: string): ReactNode {
  return text.split(firm.phone.display).map((part, at) => (
    <Fragment key={at}>
      {at > 0 && (
        <a href={`tel:${firm.phone.dial}`} style={{ whiteSpace: 'nowrap' }}>
          {firm.phone.display}
        </a>
      )}
      {part}
    </Fragment>
  ));
}

/** Text stays text. Only the firm's number and an http or https address become links, and each shows where it leads. */
export function LinkedText({ text }: { text: string }): ReactNode {
  return text.split(LINK).map((part, at) =>
    at % 2 === 0 ? (
      withPhoneLinked(part)
    ) : (
      <a key={at} href={part} target="_blank" rel="noopener noreferrer">
        {part.replace(/^https?:\/\//i, '')}
        <span className="visually-hidden"> (opens in a new tab)</span>
      </a>
    ),
  );
}
