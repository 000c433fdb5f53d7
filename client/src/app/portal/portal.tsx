import { ApolloProvider } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { Navigate, Route, Routes, useLocation } from 'react-router';
import { useHandOver } from '../../features/signing/hand-over';
import { publicClient } from '../../lib/apollo/public-client';
import { authPaths, PORTAL } from '../../lib/portal-paths';
import { useSession } from '../../lib/session/use-session';
import { useSettings } from '../../lib/settings';
import { DownloadGuard } from '../../ui/portal/download-guard';
import { Loading } from '../../ui/portal/loaded';
import { later, onDemand } from '../../ui/portal/on-demand';
import { Toasts } from '../../ui/portal/toast';
import { Themed } from '../../ui/theme/themed';
import { UpdatePrompt } from '../../ui/update-prompt';
import { FaultBoundary } from './fault-boundary';
import { SignedIn } from './signed-in';

const SignIn = later(async () => (await import('./later-screens')).SignIn);
const AcceptPage = later(async () => (await import('./later-screens')).AcceptPage);
const ForgotPage = later(async () => (await import('./later-screens')).ForgotPage);
const ResetPage = later(async () => (await import('./later-screens')).ResetPage);
const InPerson = onDemand(async () => (await import('../../features/signing/in-person')).InPerson);

function Screens(): ReactNode {
  const session = useSession();
  const { search, state } = useLocation();
  const handOver = useHandOver();
  if (session.status === 'loading') return <Loading />;
  if (handOver) return <InPerson token={handOver.token} />;

  // The address that was asked for waits in the history entry, so that a link in a mail still leads there after signing in.
  const signIn =
    session.status === 'signed-in' ? (
      <Navigate replace to={PORTAL + (state?.search ?? '')} />
    ) : (
      <SignIn ended={session.ended} />
    );
  const portal =
    session.status === 'signed-in' ? (
      <SignedIn key={`${session.viewer.id} ${session.viewer.isAdmin}`} viewer={session.viewer} />
    ) : (
      <Navigate replace to={authPaths.signIn} state={{ search }} />
    );
  return (
    <Routes>
      <Route path={PORTAL} element={portal} />
      <Route path={authPaths.signIn} element={signIn} />
      <Route path={authPaths.accept} element={<AcceptPage />} />
      <Route path={authPaths.forgot} element={<ForgotPage />} />
      <Route path={authPaths.reset} element={<ResetPage />} />
      <Route path="*" element={<Navigate replace to={PORTAL} />} />
    </Routes>
  );
}

export function Portal(): ReactNode {
  // Screens read `firm` directly, so all are drawn again when it changes.
  useSettings();
  return (
    <Themed>
      <ApolloProvider client={publicClient}>
        <FaultBoundary>
          <Screens />
        </FaultBoundary>
      </ApolloProvider>
      <DownloadGuard />
      <Toasts />
      <UpdatePrompt />
    </Themed>
  );
}
