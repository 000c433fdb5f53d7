import { useRef, useState } from 'react';
import { checkImportSize } from '#common/client-import';
import { MINUTE_MS } from '#common/limits';
import {
  ClientImportPreviewDocument,
  ClientImportStartDocument,
  type ClientImportStartInput,
  type ColumnChoice,
  type ImportReadingFragment,
} from '../../../gql/graphql';
import { untilAnswered } from '../../../lib/apollo/until-answered';
import { attempt, type Outcome } from '../../../lib/apollo/use-action';
import { post } from '../../../lib/post';
import { checkSession } from '../../../lib/session/session';
import { uuid } from '../../../lib/uuid';

export type ImportChoices = Pick<ClientImportStartInput, 'invite' | 'update' | 'householdRows'>;

interface Chosen {
  file: File;
  columns: ColumnChoice[];
  /** One for each preview, so that trying again after a lost reply starts nothing more. */
  requestId: string;
  outcome?: Outcome<ImportReadingFragment>;
  busy: boolean;
}

interface Import {
  chosen?: Chosen;
  preview: (file: File, columns: ColumnChoice[]) => Promise<void>;
  start: (chosen: Chosen, digest: string, choices: ImportChoices) => Promise<Outcome<unknown>>;
}

async function withFile(file: File): Promise<Parameters<typeof post>[2]> {
  return {
    token: (await checkSession())?.token,
    chunk: file,
    field: 'file',
    signal: AbortSignal.timeout(2 * MINUTE_MS),
  };
}

async function read(file: File, columns: ColumnChoice[]): Promise<Outcome<ImportReadingFragment>> {
  const problem = checkImportSize(file.size);
  if (problem) return { ok: false, message: problem.message, problems: [problem] };
  return attempt(
    async () =>
      (await post(ClientImportPreviewDocument, { input: { file, columns } }, await withFile(file))).clientImportPreview,
  );
}

const start: Import['start'] = ({ file, columns, requestId }, digest, choices) =>
  attempt(async () => {
    const input = { file, columns, requestId, digest, ...choices };
    return untilAnswered(
      requestId,
      async () => (await post(ClientImportStartDocument, { input }, await withFile(file))).clientImportStart,
    );
  });

/** The server keeps nothing of a file between a preview and the import, so each call sends it. */
export function useImport(): Import {
  const [chosen, setChosen] = useState<Chosen>();
  const latest = useRef('');
  async function preview(file: File, columns: ColumnChoice[]): Promise<void> {
    const asked = { file, columns, requestId: (latest.current = uuid()) };
    setChosen((before) => ({ ...asked, busy: true, outcome: before?.file === file ? before.outcome : undefined }));
    const outcome = await read(file, columns);
    if (latest.current === asked.requestId) setChosen({ ...asked, busy: false, outcome });
  }
  return { chosen, preview, start };
}
