import { type FileSummaryFragment, FileWithdrawDocument } from '../../gql/graphql';
import { mutationKind } from '../../lib/outbox/mutation-kind';
import { tabPath } from '../../lib/portal-paths';
import { fileLists } from './sending/file-kind';

interface Withdrawal extends Pick<FileSummaryFragment, 'id' | 'name'> {
  /** The checklist item that the file answers, which its going may reopen. */
  itemId?: string;
}

export const withdrawalKind = mutationKind({
  name: 'withdrawal',
  noun: 'withdrawal',
  mutation: FileWithdrawDocument,
  input: ({ id }: Withdrawal) => ({ id }),
  subjects: ({ id, itemId }) => (itemId ? [id, itemId] : [id]),
  replacesRefused: true,
  lists: fileLists,
  describe: ({ details }) => ({ title: `Your withdrawal of “${details.name}”`, path: tabPath('files') }),
  toasts: { done: 'File withdrawn', refused: ['Could not withdraw the file'] },
});
