/** A replacement for part of a text, and the words within it to leave selected. */
export interface Markup {
  from: number;
  to: number;
  text: string;
  select: string;
}

export type Marker = (body: string, from: number, to: number) => Markup;

/** Markdown does not see a mark that has a space inside it, and a double click selects one. */
export const around =
  (before: string, after: string, sample: string): Marker =>
  (body, start, end) => {
    const chosen = body.slice(start, end);
    const words = chosen.trim();
    const from = words ? start + chosen.indexOf(words) : end;
    return { from, to: from + words.length, text: before + (words || sample) + after, select: words || sample };
  };

export const link: Marker = (...where) => ({
  ...around('[', '](https://)', 'the link’s words')(...where),
  select: 'https://',
});

/** Puts a mark before each line that the selection touches. */
export const eachLine =
  (mark: string, sample: string): Marker =>
  (body, start, end) => {
    const from = body.slice(0, start).lastIndexOf('\n') + 1;
    const to = `${body}\n`.indexOf('\n', Math.max(start, end - 1));
    const lines = (body.slice(from, to) || sample).split('\n').map((line) => line.replace(/^(?:#+|[-*]) /, ''));
    return { from, to, text: lines.map((line) => line && mark + line).join('\n'), select: lines.at(-1) ?? '' };
  };

/** Sets something on lines of its own, after the line that the cursor is on. */
export const block =
  (markdown: string, select: string): Marker =>
  (body, _start, end) => {
    const at = `${body}\n`.indexOf('\n', end);
    const [before, after] = [body.slice(0, at), body.slice(at)];
    const gap = before.trim() && !before.endsWith('\n\n') ? (before.endsWith('\n') ? '\n' : '\n\n') : '';
    return { from: at, to: at, text: gap + markdown + (after.startsWith('\n\n') ? '' : '\n'), select };
  };
