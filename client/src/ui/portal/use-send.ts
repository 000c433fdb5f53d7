import { type Failure, isConflict, useAction } from '../../lib/apollo/use-action';
import { addAction } from '../../lib/outbox/commands';
import type { MutationKind } from '../../lib/outbox/mutation-kind';
import { reloadViewer } from '../../lib/session/session';
import { useViewer } from '../../lib/session/use-session';
import { toast } from './toast';

interface Sender<Details> {
  run: (details: Details) => Promise<Failure | void>;
  busy: boolean;
}

/** A client's action goes into the outbox, and cannot fail yet. Staff's is not kept on a device, so it goes at once. */
export function useSend<Details, Input>(kind: MutationKind<Details, Input>): Sender<Details> {
  const { id, isAdmin } = useViewer();
  const direct = useAction(kind.mutation);
  async function run(details: Details): Promise<Failure | void> {
    if (!isAdmin) return addAction(kind, id, details);
    const outcome = await direct.run({ input: kind.input(details) });
    if (kind.changesViewer && (outcome.ok || isConflict(outcome))) await reloadViewer();
    const { done, refused } = kind.toasts ?? {};
    if (outcome.ok) return void (done && toast.success(done));
    if (refused) toast.error(refused[0], refused[1] ?? outcome.message);
    return outcome;
  }
  return { run, busy: direct.busy };
}
