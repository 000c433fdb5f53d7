import { brandProperties, readable } from '#common/firm/colour';
import type { FirmSettings } from '#common/firm/settings';
import { type Carried, CARRIED_ID } from '#common/published';

/** What the server put in this page. The portal's has only the settings, and in development there is nothing. */
export function carriedByPage<Part extends Pick<Carried, 'firm'> = Carried>(): Part | null {
  return JSON.parse(document.querySelector(`script#${CARRIED_ID}`)?.textContent ?? 'null');
}

/** A page arrives in the firm's colour. This is for a change while it is open. */
export function wearBrand({ colour }: FirmSettings): void {
  for (const [name, value] of Object.entries(brandProperties(colour))) {
    document.documentElement.style.setProperty(name, value);
  }
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', readable(colour));
}
