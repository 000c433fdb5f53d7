import { FileDoubtAnswerDocument } from '../../../gql/graphql';
import { mutationKind } from '../../../lib/outbox/mutation-kind';
import { tabPath } from '../../../lib/portal-paths';
import { fileLists } from '../sending/file-kind';

interface DoubtAnswer {
  id: string;
  name: string;
  /** Left out, the file is right where it is. */
  moveTo?: { id: string; name: string };
}

export const doubtKind = mutationKind({
  name: 'doubt-answer',
  noun: 'answer',
  mutation: FileDoubtAnswerDocument,
  input: ({ id, moveTo }: DoubtAnswer) => ({ id, clientId: moveTo?.id ?? null }),
  subjects: ({ id }) => [id],
  replacesRefused: true,
  lists: fileLists,
  describe: ({ details }) => ({ title: `Your answer about “${details.name}”`, path: tabPath('files') }),
  toasts: { refused: ['Could not change the file'] },
});
