import type { Feature } from '#common/public-settings';
import { type Config, featuresOf } from './config';
import { Refusal } from './refusal';

const NAMES: Record<Feature, string> = { chat: 'Chat', calculator: 'The calculator', fileUpload: 'File upload' };

export function requireFeature(config: Config, feature: Feature): void {
  if (featuresOf(config)[feature]) return;
  throw new Refusal({
    code: 'FEATURE_DISABLED',
    message: `${NAMES[feature]} is turned off. Please contact us directly.`,
  });
}
