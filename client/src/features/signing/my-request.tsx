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

/** Where a request stands, for someone who has nothing to do on it. */
export function standingOf({ status, signers, endedAt }: ToSignFragment): [Tone, string] {
  const others = signers.filter(({ signedAt }) => !signedAt);
  const call = `Call us at ${firm.phone.display}`;
  if (status === 'SIGNED') return ['success', `Signed ${withStop(formatDateTime(endedAt ?? 0))}`];
  if (status === 'SEALING') return ['success', 'Signed. Your copy is being made, and will be here shortly.'];
  if (status === 'DECLINED')
    return ['error', `${signers.find(({ declinedAt }) => declinedAt)?.name} declined to sign. We have been told.`];
  if (status === 'EXPIRED') return ['neutral', `The time to sign has passed. ${call}, and we will send it again.`];
  if (status === 'CANCELLED') return ['neutral', 'We have cancelled this request. There is nothing to sign.'];
  const how = others.every(({ hasLogin }) => hasLogin)
    ? 'from their own sign-in'
    : `in person or on paper. ${call} to arrange it`;
  return ['waiting', `Waiting for ${listed(others.map(({ name }) => name))} to sign, ${how}.`];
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
        description={`Read this through for ${displayName(client)}, then sign below by ${formatDate(expiresAt)}.`}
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
  const [tone, words] = standingOf(request);
  const path = signedFile ? `/files/${signedFile.id}` : `/files/signing/${id}`;
  return (
    <Panel title={title} description={`For ${displayName(client)}`}>
      <Notice tone={tone}>{words}</Notice>
      {status !== 'CANCELLED' && (
        <DocumentView path={signedFile ? `${path}?preview` : path}>
          <DownloadLink path={path} />
        </DocumentView>
      )}
    </Panel>
  );
}
