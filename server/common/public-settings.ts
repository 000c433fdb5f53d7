export type Feature = 'chat' | 'calculator' | 'fileUpload';

/** What the server tells every browser at /settings.json, so that a change of setting needs no rebuild. */
export interface PublicSettings {
  mode: 'trial' | 'production';
  features: Record<Feature, boolean>;
  schedulerUrl: string | null;
  recaptchaSiteKey: string | null;
}

/** On every reply, so that an open portal learns of a save without asking. */
export const REVISION_HEADER = 'settings-revision';
