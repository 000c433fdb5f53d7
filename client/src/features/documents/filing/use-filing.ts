import { schemaResolver, type UseFormReturnType } from '@mantine/form';
import { type Filing, filingAsText, filingLabels, filingOf, filingSchema } from '#common/validation/upload';
import { type FileSummaryFragment, FileUpdateDocument } from '../../../gql/graphql';
import { type Failure, useAction } from '../../../lib/apollo/use-action';
import { useDraftForm } from '../../../lib/drafts/use-draft';
import { useEdit } from '../../../lib/use-edit';

interface FilingForm {
  form: UseFormReturnType<Filing>;
  busy: boolean;
  save: (accept: boolean) => Promise<Failure | void>;
  discard: () => void;
}

/** A file's filing as a form. A component that is given another file needs a new `key`. */
export function useFiling(file: FileSummaryFragment): FilingForm {
  const stored = filingOf(file, file.clientId);
  const update = useAction(FileUpdateDocument);
  const validate = schemaResolver(filingSchema, { sync: true });
  const [form, { discard }] = useDraftForm(`filing ${file.id}`, { initialValues: stored, validate });
  const was = useEdit(form, stored, filingLabels, filingAsText);
  async function save(accept: boolean): Promise<Failure | void> {
    const outcome = await update.run({ input: { id: file.id, ...form.getValues(), was: was(), accept } });
    return outcome.ok ? discard() : outcome;
  }
  return { form, busy: update.busy, save, discard };
}
