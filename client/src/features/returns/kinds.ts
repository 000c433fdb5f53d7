import { RequestFinishDocument, RequestItemAnswerDocument, RequestItemSkipDocument } from '../../gql/graphql';
import { mutationKind } from '../../lib/outbox/mutation-kind';
import { tabPath } from '../../lib/portal-paths';

interface Answer {
  id: string;
  notApplicable: boolean;
  note?: string;
  requestId: string;
  label: string;
}

/** "Does not apply", and "It does apply". */
export const answerKind = mutationKind({
  name: 'answer',
  noun: 'answer',
  mutation: RequestItemSkipDocument,
  input: ({ id, notApplicable, note }: Answer) => ({ id, notApplicable, note }),
  subjects: ({ id }) => [id],
  replacesRefused: true,
  describe: ({ details: { label, notApplicable, note, requestId } }) => ({
    title: `Your answer to “${label}”`,
    words: notApplicable ? `Does not apply${note ? `: ${note}` : ''}` : 'It does apply',
    path: tabPath('requests', { request: requestId }),
  }),
  toasts: { refused: ['Could not change the item'] },
});

interface Reply {
  id: string;
  /** As `readAnswer` gives it, so that the device holds no social insurance number either. */
  answer: string | null;
  /** The answer that was on the screen. */
  was: string | null;
  requestId: string;
  label: string;
}

/** The answer to a question. */
export const questionKind = mutationKind({
  name: 'question',
  noun: 'answer',
  mutation: RequestItemAnswerDocument,
  input: ({ id, answer, was }: Reply) => ({ id, answer, was: { answer: was } }),
  subjects: ({ id }) => [id],
  replacesRefused: true,
  describe: ({ details: { label, answer, requestId } }) => ({
    title: `Your answer to “${label}”`,
    words: answer,
    path: tabPath('requests', { request: requestId }),
  }),
  toasts: { refused: ['Could not save the answer'] },
});

interface Finish {
  id: string;
  title: string;
  itemIds: string[];
}

/** "I have finished", which waits for everything that was done to the checklist before it. */
export const finishKind = mutationKind({
  name: 'finish',
  noun: 'answer',
  mutation: RequestFinishDocument,
  input: ({ id }: Finish) => ({ id }),
  subjects: ({ id, itemIds }) => [id, ...itemIds],
  needsEarlier: true,
  replacesRefused: true,
  describe: ({ details: { id, title } }) => ({
    title: `“I have finished” for ${title}`,
    path: tabPath('requests', { request: id }),
  }),
  toasts: { refused: ['Could not tell your accountant'] },
});
