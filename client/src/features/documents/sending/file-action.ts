import type { FileUploadInput } from '../../../gql/graphql';
import type { Action } from '../../../lib/outbox/action';
import { actionsOf, listActions } from '../../../lib/outbox/store';

export const FILE = 'file';

/** What the person said about a batch. It goes to the server as it is, with every chunk. */
export type Labels = Omit<
  FileUploadInput,
  'uploadId' | 'batchId' | 'batchSize' | 'name' | 'size' | 'sha256' | 'offset' | 'chunk'
>;

/** A stored format, like `Action`. Its id is the upload's, and `doneAt` is the time on the server's receipt. */
export interface FileAction extends Action {
  batchId: string;
  /** Null for a batch that more files may join. */
  batchSize: number | null;
  name: string;
  size: number;
  /** Empty until it has been read to the end. */
  sha256: string;
  labels: Labels;
  /** The client's name when it was sent, for a login that has several, and may later lose this one. */
  whose?: string;
  pickedAt: number;
  /** It was picked from among the device's files, so its original is still there. */
  hasOriginal?: boolean;
  /** The lock that the page or worker saving it holds for as long as it lives. */
  saverLock: string;
  /** What the server has acknowledged. */
  sentBytes: number;
  /** It has already been started again after a wrong hash. */
  restarted?: boolean;
  /** The files that had failed when this one was picked in their place. */
  replaces?: string[];
  /** The shots of a scan that it was made from, which stay until it is safe. */
  madeFrom?: string[];
}

export const subjectsOf = ({ requestItemId }: Labels): string[] => (requestItemId ? [String(requestItemId)] : []);

export const filesAmong = (actions: Action[]): FileAction[] =>
  actions.filter((action): action is FileAction => action.kind === FILE);

export const listFiles = async (): Promise<FileAction[]> => filesAmong(await listActions());

export const filesOf = async (ownerId: string): Promise<FileAction[]> => filesAmong(await actionsOf(ownerId));

export function asLost(message: string): Partial<FileAction> {
  return { state: 'lost', draft: false, sending: false, problem: { code: 'BYTES_LOST', message } };
}
