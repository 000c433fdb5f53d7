import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Loaded } from '../../../ui/portal/loaded';
import { Notice } from '../../../ui/portal/notice';
import { InvoiceForm, type InvoiceFormProps } from './invoice-form';
import { useStart } from './source';

/** The invoice form, once whatever it opens on has loaded. */
export function Composer(props: Omit<InvoiceFormProps, 'start'>): ReactNode {
  const { source } = props;
  const close = (
    <Button variant="outline" onClick={() => source.close()}>
      Close
    </Button>
  );
  const what = source.draft
    ? 'That draft has been sent or deleted.'
    : source.client
      ? 'Client not found.'
      : 'That invoice was not found.';
  return (
    <Loaded query={useStart(source)} what="the invoice">
      {({ start }) =>
        start ? (
          <InvoiceForm {...props} start={start} />
        ) : (
          <Notice tone="waiting" action={close}>
            {what}
          </Notice>
        )
      }
    </Loaded>
  );
}
