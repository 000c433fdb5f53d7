import { later } from './on-demand';

/** Render it only while it is open. */
export const Dialog = later(async () => (await import('./modal-dialog')).ModalDialog, null);
