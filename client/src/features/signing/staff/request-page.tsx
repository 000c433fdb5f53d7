import { Button, Group } from '@mantine/core';
import { type ComponentType, type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { capacityInWords, identityMethodLabels } from '#common/signing';
import { displayName, plural } from '#common/text';
import { formatDate, formatDateTime, formatShortDay } from '#common/time';
import {
  SignatureRequestCancelDocument,
  SignatureRequestChaseDocument,
  SignatureRequestDocument,
  type SignatureRequestQuery,
  type SignerRowFragment,
} from '../../../gql/graphql';
import { useAction } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { adminPath } from '../../../lib/portal-paths';
import { ConfirmDialog } from '../../../ui/portal/confirm-dialog';
import { Detail } from '../../../ui/portal/detail';
import { EmptyState } from '../../../ui/portal/empty-state';
import { Loaded } from '../../../ui/portal/loaded';
import { UnsentMail } from '../../../ui/portal/mail-state';
import { Panel } from '../../../ui/portal/panel';
import { Row, Rows } from '../../../ui/portal/rows';
import { Status, type Tone } from '../../../ui/portal/status';
import { toast } from '../../../ui/portal/toast';
import { DocumentView, DownloadLink } from '../document-view';
import { isOtherName } from '../sign-form';
import classes from '../signing.module.css';
import { RequestStatus } from './request-status';
import { HandOverDialog, IdentityDialog, PaperDialog, type SignerDialogProps } from './signer-dialogs';

type Request = NonNullable<SignatureRequestQuery['signatureRequest']>;

const METHODS = {
  PASSWORD: 'with their password',
  PASSKEY: 'with their passkey',
  IN_PERSON: 'in person',
  PAPER: 'on paper',
};

function progressOf({
  signedAt,
  method,
  declinedAt,
  isShutOut,
  viewedAt,
  hasLogin,
}: SignerRowFragment): [Tone, string] {
  if (signedAt && method)
    return [
      'success',
      `Signed ${METHODS[method]}${method === 'PAPER' ? ', recorded' : ''} ${formatDateTime(signedAt)}`,
    ];
  if (declinedAt) return ['error', `Declined ${formatDateTime(declinedAt)}`];
  if (isShutOut) return ['error', 'Their login no longer has access to this client'];
  if (viewedAt) return ['waiting', `Opened ${formatDateTime(viewedAt)}`];
  return ['waiting', hasLogin ? 'Has not opened it' : 'To sign in person or on paper. Nothing is mailed'];
}

function SignerRow({
  signer,
  request: { client, status },
}: {
  signer: SignerRowFragment;
  request: Request;
}): ReactNode {
  const [open, setOpen] = useState<{ Dialog: ComponentType<SignerDialogProps> }>();
  const { name, email, typedName, declineReason, identityCheck: check, signedAt } = signer;
  const [tone, words] = progressOf(signer);
  const button = (Dialog: ComponentType<SignerDialogProps>, label: string): ReactNode => (
    <Button size="sm" variant="outline" aria-label={`${label}: ${name}`} onClick={() => setOpen({ Dialog })}>
      {label}
    </Button>
  );
  const verified = check && [
    identityMethodLabels[check.method],
    check.note,
    formatShortDay(check.verifiedOn),
    check.recordedBy,
  ];
  return (
    <Row>
      <strong>{name}</strong>
      <Detail>{[capacityInWords(signer, displayName(client)), email].filter(Boolean).join(' · ')}</Detail>
      <Status tone={tone}>{words}</Status>
      {declineReason && <p style={{ whiteSpace: 'pre-wrap' }}>“{declineReason}”</p>}
      {typedName && isOtherName(typedName, name) && <Status tone="error">Typed another name: {typedName}</Status>}
      {verified ? (
        <Detail>Identity: {verified.filter(Boolean).join(' · ')}</Detail>
      ) : (
        <Status tone="waiting">Identity not verified yet</Status>
      )}
      <Group gap={8} mt={6}>
        {status !== 'CANCELLED' && button(IdentityDialog, check ? 'Update Identity' : 'Record Identity')}
        {status === 'WAITING' && !signedAt && button(HandOverDialog, 'Sign in Person')}
        {status === 'WAITING' && !signedAt && button(PaperDialog, 'Signed on Paper')}
      </Group>
      {open && <open.Dialog signer={signer} clientId={client.id} onClose={() => setOpen(undefined)} />}
    </Row>
  );
}

function Actions({ request: { id, status, signers } }: { request: Request }): ReactNode {
  const [chase, cancel] = [useAction(SignatureRequestChaseDocument), useAction(SignatureRequestCancelDocument)];
  const [cancelling, setCancelling] = useState(false);
  const canRemind =
    status === 'WAITING' && signers.some(({ hasLogin, signedAt, isShutOut }) => hasLogin && !signedAt && !isShutOut);

  async function remind(): Promise<void> {
    const outcome = await chase.run({ input: { id } });
    if (!outcome.ok) return toast.error('No reminder was sent', outcome.message);
    const { remindedCount } = outcome.payload;
    toast.success(remindedCount ? `${plural(remindedCount, 'reminder')} queued` : 'It can be signed again');
  }

  async function confirm(): Promise<void> {
    const outcome = await cancel.run({ input: { id } });
    if (!outcome.ok) toast.error('Could not cancel the request', outcome.message);
    setCancelling(false);
  }

  return (
    <>
      {(canRemind || status === 'EXPIRED') && (
        <Button size="sm" variant="outline" loading={chase.busy} onClick={remind}>
          {canRemind ? 'Remind' : 'Send Again'}
        </Button>
      )}
      {['WAITING', 'EXPIRED', 'DECLINED'].includes(status) && (
        <Button size="sm" variant="outline" onClick={() => setCancelling(true)}>
          Cancel Request
        </Button>
      )}
      {cancelling && (
        <ConfirmDialog
          title="Cancel this request?"
          confirm="Cancel Request"
          cancel="Keep It"
          busy={cancel.busy}
          onConfirm={confirm}
          onClose={() => setCancelling(false)}
        >
          Nobody can then sign it
          {signers.some(({ signedAt }) => signedAt) && ', and the signatures given so far are not used'}. The PDF stays
          in the client’s files, where you can then withdraw it.
        </ConfirmDialog>
      )}
    </>
  );
}

function Details({ request }: { request: Request }): ReactNode {
  const {
    id,
    title,
    client,
    status,
    signers,
    createdAt,
    sentByName,
    chasedAt,
    expiresAt,
    signedFile,
    originalId,
    mail,
  } = request;
  const dates = [
    `Sent ${formatDate(createdAt)} by ${sentByName}`,
    chasedAt && `Reminded ${formatDate(chasedAt)}`,
    status === 'WAITING' && `Open until ${formatDate(expiresAt)}`,
  ];
  const path = signedFile ? `/files/${signedFile.id}` : `/files/signing/${id}`;
  return (
    <Panel title={title} description={dates.filter(Boolean).join(' · ')} actions={<Actions request={request} />}>
      <Group gap="4px 20px">
        <Link to={adminPath('clients', { client: client.id, section: 'signatures' })}>{displayName(client)}</Link>
        <RequestStatus request={request} />
        {status === 'WAITING' && <UnsentMail mail={mail} />}
      </Group>
      <Rows label="Signers">
        {signers.map((signer) => (
          <SignerRow key={signer.id} signer={signer} request={request} />
        ))}
      </Rows>
      {originalId && (
        <DocumentView path={signedFile ? `${path}?preview` : path}>
          <DownloadLink path={path}>{signedFile ? 'Download the Signed Copy' : 'Download to Print'}</DownloadLink>
          {signedFile && <DownloadLink path={`/files/${originalId}`}>Download the Original</DownloadLink>}
        </DocumentView>
      )}
    </Panel>
  );
}

export function RequestPage({ id }: { id: string }): ReactNode {
  const query = useLiveQuery(SignatureRequestDocument, { id });
  return (
    <div className={classes.column}>
      <Loaded query={query} what="the request">
        {({ signatureRequest }) =>
          signatureRequest ? <Details request={signatureRequest} /> : <EmptyState title="Request not found" />
        }
      </Loaded>
    </div>
  );
}
