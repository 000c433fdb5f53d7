import { useApolloClient } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useEffect, useState } from 'react';
import { firm } from '#common/firm/current';
import {
  InPersonDeclineDocument,
  InPersonSignDocument,
  InPersonSigningDocument,
  type InPersonSigningQuery,
} from '../../gql/graphql';
import { describeFailure } from '../../lib/apollo/failure';
import { attempt, type Failure, mutateOnce, type Outcome } from '../../lib/apollo/use-action';
import { post } from '../../lib/post';
import { finishSignOut } from '../../lib/session/credentials';
import { session, signOut } from '../../lib/session/session';
import { Loading } from '../../ui/portal/loaded';
import { Notice } from '../../ui/portal/notice';
import { Panel } from '../../ui/portal/panel';
import { DocumentView } from './document-view';
import { setHandOver } from './hand-over';
import { REASON_FORM, SignForm } from './sign-form';
import classes from './signing.module.css';
import { useArrival } from './use-arrival';

type Signing = NonNullable<InPersonSigningQuery['inPersonSigning']>;

type Stage = { signing: Signing } | { failure: string } | { ended: string };

/** The token is good for nothing until staff's session has ended on the server. */
async function open(token: string): Promise<Stage> {
  if (session.get().status === 'signed-in') await signOut();
  if (!(await finishSignOut())) return { failure: 'Signing needs a connection. Do not hand the device over yet.' };
  const { inPersonSigning: signing } = await post(InPersonSigningDocument, { token });
  return signing ? { signing } : { ended: 'This signing session has ended.' };
}

function Document({
  token,
  signing,
  onEnd,
}: {
  token: string;
  signing: Signing;
  onEnd: (ended: string) => void;
}): ReactNode {
  const apollo = useApolloClient();
  const reason = useForm(REASON_FORM);
  const [isShown, setShown] = useState(false);
  const settle = (outcome: Outcome<unknown>, ended: string): Failure | void => (outcome.ok ? onEnd(ended) : outcome);
  return (
    <>
      <Panel title={signing.title} description={`For ${signing.name} to read through, and then sign below.`}>
        <DocumentView
          path="/files/signing/in-person"
          token={token}
          places={signing.places}
          onReady={() => setShown(true)}
        />
      </Panel>
      <SignForm
        signer={signing}
        isShown={isShown}
        reason={reason}
        onSign={async (signature) =>
          settle(
            await attempt(() => mutateOnce(apollo, InPersonSignDocument, { input: { token, ...signature } })),
            'Thank you. You have signed.',
          )
        }
        onDecline={async (typed) =>
          settle(
            await attempt(() => mutateOnce(apollo, InPersonDeclineDocument, { input: { token, ...typed } })),
            'You have declined to sign.',
          )
        }
      />
    </>
  );
}

/** All that the portal shows while a signer has staff's device. Nobody is signed in, so leaving it leads to the sign-in page. */
export function InPerson({ token }: { token: string }): ReactNode {
  const [stage, setStage] = useState<Stage>();
  const [tries, setTries] = useState(0);
  useEffect(
    () => void open(token).then(setStage, (error: unknown) => setStage({ failure: describeFailure(error) })),
    [token, tries],
  );
  const again = (
    <Button variant="outline" onClick={() => setTries(tries + 1)}>
      Try again
    </Button>
  );
  return (
    <main ref={useArrival(Object.keys(stage ?? {}).join())} tabIndex={-1} className={classes.alone}>
      <title>{`Sign | ${firm.name}`}</title>
      <h1>{firm.name}</h1>
      {!stage && <Loading what="the document" />}
      {stage && 'signing' in stage && (
        <Document token={token} signing={stage.signing} onEnd={(ended) => setStage({ ended })} />
      )}
      {stage && 'failure' in stage && (
        <Notice tone="waiting" action={again}>
          {stage.failure}
        </Notice>
      )}
      {stage && 'ended' in stage && (
        <Notice tone="neutral" title={stage.ended}>
          Please hand the device back.
        </Notice>
      )}
      {stage && (
        <div>
          <Button variant={'ended' in stage ? 'filled' : 'subtle'} onClick={() => setHandOver(null)}>
            Staff Sign-in
          </Button>
        </div>
      )}
    </main>
  );
}
