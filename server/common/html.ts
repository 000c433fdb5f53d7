const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

/** For an attribute, or where a line break is to stay one. */
export const escapeXml = (text: string): string => text.replace(/[&<>"']/g, (character) => ENTITIES[character] ?? '');

export const escape = (text: string): string => escapeXml(text).replace(/\n/g, '<br>');

// Mail programs ignore style sheets and web fonts, so the theme's values are repeated inline.
export const SANS = 'font-family:Helvetica,Arial,sans-serif';
export const SERIF = "font-family:Georgia,'Times New Roman',serif";
export const MUTED = 'font-size:13px;color:#4a5a61';
