/** Literal colours, because the server also draws this artwork into sharing images, where there is no CSS. */
export const PAPER = '#faf8f2';
export const WHITE = '#fff';
export const SKY = '#e4edf0';
export const HAZE = '#c5d7dc';
export const RIVER = '#1f5a7a';
export const SAGE = '#8fae94';
export const LEAF = '#4c7d62';
export const SPRUCE = '#17453b';
export const NIGHT = '#0f2a2e';
export const STRAW = '#f1e4bd';
export const WHEAT = '#d9a93f';
export const OCHRE = '#a97a22';
