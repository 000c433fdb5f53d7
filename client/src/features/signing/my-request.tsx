import { useApolloClient } from '@apollo/client/react';
import { type ReactNode, useState } from 'react';
import { firm } from '#common/firm/current';
import { displayName, listed, withStop } from '#common/text';
import { formatDate, formatDateTime } from '#common/time';
import { SignatureDeclineDocument, SignatureSignDocument, type ToSignFragment } from '../../gql/graphql';
import { refreshQueries } from '../../lib/apollo/refresh';
import { type Failure, type Outcome, useAction } from '../../lib/apollo/use-action';
import { useDraftForm } from '../../lib/drafts/use-draft';
import { useViewer } from '../../lib/session/use-session';
import { Notice } from '../../ui/portal/notice';
import { Panel } from '../../ui/portal/panel';
import type { Tone } from '../../ui/portal/status';
import { toast } from '../../ui/portal/toast';
import { DocumentView, DownloadLink } from './document-view';
import { type Proof, REASON_FORM, type Signature, SignForm } from './sign-form';

type MySigner = ToSignFragment['signers'][number];

/** The viewer's own line on a request, if they can sign it now. */
export const owedOn = ({ status, signers }: ToSignFragment): MySigner | undefined =>
  status === 'WAITING' ? signers.find(({ isViewer, signedAt }) => isViewer && !signedAt) : undefined;

interface Standing {
  tone: Tone;
  mark: string;
  detail: string;
}

/** Where a request stands, for someone who has nothing to do on it. */
export function standingOf({ status, signers, endedAt }: ToSignFragment): Standing {
  const call = `Call us at ${firm.phone.display}`;
  const decliner = signers.find(({ declinedAt }) => declinedAt);
  const others = signers.filter(({ signedAt }) => !signedAt);
  const how = others.every(({ hasLogin }) => hasLogin)
    ? 'Each person signs from their own sign-in.'
    : `This is done in person or on paper. ${call} to arrange it.`;
  const standings: Record<typeof status, Standing> = {
    WAITING: { tone: 'waiting', mark: `Waiting for ${listed(others.map(({ name }) => name))} to sign`, detail: how },
    SEALING: { tone: 'success', mark: 'Signed', detail: 'Your copy is being made, and will be here shortly.' },
    SIGNED: { tone: 'success', mark: 'Signed', detail: formatDateTime(endedAt ?? 0) },
    DECLINED: { tone: 'error', mark: `Declined by ${decliner?.name}`, detail: 'We have been told.' },
    EXPIRED: { tone: 'neutral', mark: 'The time to sign has passed', detail: `${call}, and we will send it again.` },
    CANCELLED: { tone: 'neutral', mark: 'Cancelled by us', detail: 'There is nothing to sign.' },
  };
  return standings[status];
}

function Signing({
  request,
  signer,
  onSigned,
}: {
  request: ToSignFragment;
  signer: MySigner;
  onSigned: () => void;
}): ReactNode {
  const { id, title, client, expiresAt } = request;
  const [apollo, { email }] = [useApolloClient(), useViewer()];
  const [signing, declining] = [useAction(SignatureSignDocument), useAction(SignatureDeclineDocument)];
  const [reason, draft] = useDraftForm(`decline ${id}`, REASON_FORM);
  const [isShown, setShown] = useState(false);
  const path = `/files/signing/${id}`;

  /** A request that has ended meanwhile is shown as it now stands. */
  async function settle(outcome: Outcome<unknown>): Promise<Failure | void> {
    if (outcome.ok) return draft.discard();
    if (outcome.problems.some(({ code }) => code.startsWith('SIGNATURE_'))) {
      toast.error('Nothing was signed', outcome.message);
      await refreshQueries(apollo);
    }
    return outcome;
  }

  async function sign(signature: Signature, proof: Proof): Promise<Failure | void> {
    const outcome = await signing.run({ input: { id, ...signature, ...proof } });
    if (outcome.ok) {
      toast.success(outcome.payload.isNew ? 'Signed' : 'You had already signed', title);
      onSigned();
    }
    return settle(outcome);
  }

  return (
    <>
      <Panel
        title={title}
        description={`For ${withStop(displayName(client))} Read it through, then sign below by ${formatDate(expiresAt)}.`}
      >
        <DocumentView path={path} places={signer.places} onReady={() => setShown(true)}>
          <DownloadLink path={path} onClick={() => setShown(true)} />
        </DocumentView>
      </Panel>
      <SignForm
        signer={signer}
        email={email}
        isShown={isShown}
        reason={reason}
        onSign={sign}
        onDecline={async (typed) => settle(await declining.run({ input: { id, ...typed } }))}
      />
    </>
  );
}

/** One document: to sign if it is the viewer's turn, and otherwise to read. */
export function MyRequest({ request, onSigned }: { request: ToSignFragment; onSigned: () => void }): ReactNode {
  const { id, title, client, status, signedFile } = request;
  const signer = owedOn(request);
  if (signer) return <Signing key={id} request={request} signer={signer} onSigned={onSigned} />;
  const { tone, mark, detail } = standingOf(request);
  const path = signedFile ? `/files/${signedFile.id}` : `/files/signing/${id}`;
  return (
    <Panel title={title} description={`For ${displayName(client)}`}>
      <Notice tone={tone} title={mark}>
        {detail}
      </Notice>
      {status !== 'CANCELLED' && (
        <DocumentView path={signedFile ? `${path}?preview` : path}>
          <DownloadLink path={path} />
        </DocumentView>
      )}
    </Panel>
  );
}
