import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatDate } from '#common/time';
import { SavedFormDeleteDocument, SavedFormsDocument } from '../../../gql/graphql';
import { useAction } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { Detail } from '../../../ui/portal/detail';
import { Panel } from '../../../ui/portal/panel';
import { Row, Rows } from '../../../ui/portal/rows';
import { toast } from '../../../ui/portal/toast';

/** Not there until something has been saved. */
export function SavedForms(): ReactNode {
  const forms = useLiveQuery(SavedFormsDocument, {}).data?.savedForms ?? [];
  const remove = useAction(SavedFormDeleteDocument);

  async function forget(id: string): Promise<void> {
    const outcome = await remove.run({ input: { id } });
    if (!outcome.ok) toast.error('Could not forget the form', outcome.message);
  }

  const forgetButton = (id: string, name: string): ReactNode => (
    <Button variant="subtle" size="sm" aria-label={`Forget ${name}`} onClick={() => forget(id)}>
      Forget
    </Button>
  );
  return (
    forms.length > 0 && (
      <Panel
        title="Saved Places"
        description="These are offered when the same form is seen again. Saving a form’s places again replaces them."
      >
        <Rows label="Saved forms">
          {forms.map(({ id, name, savedAt }) => (
            <Row key={id} actions={forgetButton(id, name)}>
              <strong>{name}</strong>
              <Detail>Saved {formatDate(savedAt)}</Detail>
            </Row>
          ))}
        </Rows>
      </Panel>
    )
  );
}
