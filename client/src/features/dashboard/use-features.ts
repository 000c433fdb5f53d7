import { useLocalStorage } from '@mantine/hooks';
import { type Feature, FeaturesInUseDocument } from '../../gql/graphql';
import { useLiveQuery } from '../../lib/apollo/use-live-query';

/** A screen or a tab is listed only while this is in use, or never. */
export type Listing = Feature | 'never';

interface Features {
  /** One with no listing is always listed. */
  isListed: (listing?: Listing) => boolean;
  /** "All screens" is on, in this browser. */
  showsAll: boolean;
  setShowsAll: (showsAll: boolean) => void;
}

/** Keeps the parts of the product that a firm does not use out of its way. */
export function useFeatures(): Features {
  const inUse: Listing[] = useLiveQuery(FeaturesInUseDocument, {}).data?.featuresInUse ?? [];
  const [showsAll, setShowsAll] = useLocalStorage({
    key: 'all-screens',
    defaultValue: false,
    getInitialValueInEffect: false,
  });
  return { isListed: (listing) => showsAll || !listing || inUse.includes(listing), showsAll, setShowsAll };
}
