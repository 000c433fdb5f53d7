import { Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { type ReactNode, type SyntheticEvent, useEffect, useRef, useState } from 'react';
import { draftDocument } from '#common/invoices/document';
import { type Enclosures, invoiceMail } from '#common/invoices/mail';
import { forPeriod } from '#common/invoices/recurrence';
import { invoiceLimits } from '#common/limits';
import { dayOf } from '#common/time';
import { UnprintableCharactersDocument } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { Notice } from '../../../ui/portal/notice';
import { Panel } from '../../../ui/portal/panel';
import classes from '../invoices.module.css';
import { detailsOf, type Values } from './values';

const PAUSE_MS = 200;

/** The mail in a frame as tall as it is. No script runs there; it shares our origin only to be measured and to load the logo. */
function MailFrame({ html }: { html: string }): ReactNode {
  const [shown] = useDebouncedValue(html, PAUSE_MS);
  const [height, setHeight] = useState(760);
  const observer = useRef<ResizeObserver>(null);
  useEffect(() => () => observer.current?.disconnect(), []);

  function measure({ currentTarget: { contentDocument } }: SyntheticEvent<HTMLIFrameElement>): void {
    const layout = contentDocument?.querySelector('table');
    if (!contentDocument || !layout) return;
    // The attachment's link does not exist until the invoice does.
    for (const link of contentDocument.links) link.inert = true;
    observer.current?.disconnect();
    observer.current = new ResizeObserver(() => setHeight(layout.offsetHeight + 1));
    observer.current.observe(layout);
  }

  // A new frame each time, since loading a page into the old one would add a step to the Back button.
  return (
    <iframe
      key={shown}
      className={classes.frame}
      title="Email preview"
      sandbox="allow-same-origin"
      srcDoc={shown}
      height={height}
      onLoad={measure}
    />
  );
}

function UnprintableNotice({ text: typed }: { text: string }): ReactNode {
  const [text] = useDebouncedValue([...new Set(typed.replace(/[\s -~]/g, ''))].join(''), PAUSE_MS);
  const missing = useLiveQuery(UnprintableCharactersDocument, { text }, { skip: !text }).data?.unprintableCharacters;
  if (!missing?.length) return null;
  return (
    <Notice tone="waiting" title={`The PDF cannot draw ${missing.slice(0, 12).join(' ')}`}>
      It will write a code, such as [U+9673], in each one's place. The email shows them as typed.
    </Notice>
  );
}

interface InvoicePreviewProps {
  values: Values;
  nextNumber?: string;
  logo: Enclosures['logo'];
  file: File | null;
  now: number;
  credit: number;
  address?: string;
  /** For a recurring invoice, its next date. */
  period?: string;
}

export function InvoicePreview({
  values,
  nextNumber,
  logo,
  file,
  now,
  credit,
  address,
  period,
}: InvoicePreviewProps): ReactNode {
  const filled = (text: string): string => (period ? forPeriod(text, period) : text);
  const lines = values.lines.map((line) => ({ ...line, description: filled(line.description) }));
  const details = detailsOf({
    ...values,
    lines,
    description: filled(values.description),
    clientAddress: values.clientAddress.trim() || (address ?? ''),
  });
  const issuedOn = period ?? details.issuedOn ?? dayOf(now);
  const document = draftDocument(
    { ...details, credit: values.useCredit ? credit : 0 },
    details.invoiceNumber || (nextNumber ?? '…'),
    issuedOn,
  );
  const link = { url: '#', expiresOn: dayOf(now + invoiceLimits.linkLifeMs) };
  const attachment = file
    ? {
        name: file.name.normalize('NFC'),
        size: file.size,
        link: file.size > invoiceLimits.attachedBytes ? link : undefined,
      }
    : undefined;
  const { subject, html } = invoiceMail(document, { logo, attachment });
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so the keyboard must reach it.
    <div className={classes.preview} role="group" aria-label="What the client will get" tabIndex={0}>
      <Panel title="Preview">
        <Text size="sm" c="dimmed" mt={-16} style={{ overflowWrap: 'anywhere' }}>
          Subject: {subject}
        </Text>
        <UnprintableNotice text={JSON.stringify(document)} />
        <MailFrame html={html} />
      </Panel>
    </div>
  );
}
