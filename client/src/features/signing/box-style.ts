import type { CSSProperties } from 'react';
import type { Box, Size } from '#common/signing';

const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;

/** Puts an element over the box, at whatever size its page is drawn. */
export const boxStyle = ({ left, top, width, height }: Box, page: Size): CSSProperties => ({
  left: percent(left, page.width),
  top: percent(top, page.height),
  width: percent(width, page.width),
  height: percent(height, page.height),
});
