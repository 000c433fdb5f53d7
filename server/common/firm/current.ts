import { type FirmSettings, type OptionalPage, startingSettings } from './settings';

/**
 * The settings as this process or page last heard them. It is replaced after each save, so read it where it is used and
 * never into a constant at the top of a file. The server catches up before each request, job and mail.
 */
export let firm: FirmSettings = startingSettings;

export function adoptSettings(settings: FirmSettings): void {
  firm = settings;
}

export function mailingAddress(): string {
  const { street, city, provinceCode, postalCode } = firm.address;
  return `${street}, ${city}, ${provinceCode} ${postalCode}`;
}

export const shows = (page: OptionalPage): boolean => !firm.hiddenPages.includes(page);
