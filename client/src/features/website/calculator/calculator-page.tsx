import { lazy, type ReactNode, Suspense, useSyncExternalStore } from 'react';
import { firm } from '#common/firm/current';
import type { RuleSetId } from '#common/tax/rules/rule-sets';
import { useSettings } from '../../../lib/settings';
import { createStore } from '../../../lib/store';
import { ButtonLink } from '../../../ui/site/button';
import { PageHero } from '../../../ui/site/page-hero';
import { Gate } from './gate/gate';

const loadCalculator = (): Promise<typeof import('./calculator')> => import('./calculator');
const Calculator = lazy(async () => ({ default: (await loadCalculator()).Calculator }));

/** Held in page memory alone, so a reload returns to the gate. */
const unlocked = createStore(false);

async function unlock(): Promise<void> {
  // The gate's button stays busy while the code arrives. If it cannot, rendering reports that.
  await loadCalculator().catch(() => undefined);
  unlocked.set(true);
}

export function CalculatorPage({ opensOn }: { opensOn?: RuleSetId }): ReactNode {
  const { features } = useSettings();
  const isUnlocked = useSyncExternalStore(unlocked.subscribe, unlocked.get, () => false);

  if (!features.calculator) {
    return (
      <PageHero
        title="The calculator is not available"
        lead={`We can run the numbers with you. Send us a message, or call ${firm.phone.display}.`}
      >
        <ButtonLink to="/contact">Contact Us</ButtonLink>
      </PageHero>
    );
  }
  if (!isUnlocked) return <Gate onVerified={unlock} />;
  return (
    <Suspense>
      <Calculator opensOn={opensOn} />
    </Suspense>
  );
}
