import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openingOf, readMinutes as minutesOf, renderMarkdown } from '#common/articles/markdown';
import { CATEGORIES } from '#common/articles/summary';
import { adoptSettings, firm } from '#common/firm/current';
import { around, block, eachLine, type Marker } from '../../client/src/features/firm/articles/markup';
import { readArticleFile } from '../../server/src/modules/firm/articles/article-file';
import { seededRandom } from '../support/seeded-random';

function summarize(name: string, source: string) {
  const fields = readArticleFile(name, source, '2026-12-31');
  return { ...fields, readMinutes: minutesOf(fields.body) };
}

const FOLDER = new URL('../../client/src/features/blog/articles/', import.meta.url);

const articles = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.md'))
  .map((name) => {
    const source = readFileSync(new URL(name, FOLDER), 'utf8');
    const { html } = renderMarkdown(summarize(name, source).body);
    return { ...summarize(name, source), source, html, text: html.replace(/<[^>]+>/g, ' ') };
  });

describe.each(articles)('$slug', ({ source, html, text, taxYear, readMinutes }) => {
  const words = text.split(/\s+/).filter((word) => /[\p{L}\d]/u.test(word)).length;

  test('has 700 to 1,100 words, and the read time of that many', () => {
    expect(words).toBeGreaterThanOrEqual(700);
    expect(words).toBeLessThanOrEqual(1100);
    expect(Math.abs(readMinutes - words / 200)).toBeLessThan(1.2);
  });

  test('has a table or a worked example', () => expect(html).toMatch(/<table>|<h\d[^>]*>[^<]*example/i));

  test('names its tax year in the text', () => expect(text).toContain(String(taxYear)));

  test("takes the firm's details from the settings", () => {
    for (const detail of [firm.name, firm.email, firm.phone.display]) expect(source).not.toContain(detail);
  });
});

test('one article is featured, and the others fill every category', () => {
  expect(articles.filter(({ featured }) => featured)).toHaveLength(1);
  const listed = articles.filter(({ featured }) => !featured);
  expect(new Set(listed.map(({ category }) => category))).toEqual(new Set(CATEGORIES));
});

describe('an article in the source', () => {
  const FIELDS = 'title: Sample\nexcerpt: A sample.\ndate: 2026-03-01\ncategory: Technology\ntaxYear: 2026';
  const file = (body = 'Text.', fields = FIELDS) => `---\n${fields}\n---\n${body}`;

  test.each([
    [1, 1],
    [200, 1],
    [201, 2],
    [1000, 5],
  ])('of %i words takes %i minutes, not counting table rules', (words, minutes) => {
    expect(summarize('a.md', file(`${'word '.repeat(words)}\n| --- | --- |`)).readMinutes).toBe(minutes);
  });

  test('may be saved on Windows', () => {
    expect(summarize('a.md', `\uFEFF${file().replaceAll('\n', '\r\n')}`)).toMatchObject({ slug: 'a', taxYear: 2026 });
  });

  test.each([
    ['My Post.md', file(), 'needs a name of lower-case letters'],
    ['a.md', 'Text.', 'must begin with front matter'],
    ['a.md', file(''), 'has no text'],
    ['a.md', file('Text.', FIELDS.replace('Sample', 'GST: a guide')), 'Put quotes around text that holds a colon'],
    ['a.md', file('Text.', FIELDS.replace('03-01', '02-30')), 'date must be a real date'],
    ['a.md', file('Fax {{fax}}.'), "{{fax}} is not one of the firm's details"],
    ['a.md', file('Text.', FIELDS.replace('\ntaxYear: 2026', '')), 'taxYear must be a year'],
    ['a.md', file('Text.', `${FIELDS}\nreadMinutes: 2`), 'readMinutes'],
  ])('with a fault is refused by name: %#', (name, source, message) => {
    expect(() => summarize(name, source)).toThrow(name);
    expect(() => summarize(name, source)).toThrow(message);
  });

  test('stays published whatever its date, and keeps a category of its own', () => {
    const read = (fields: string) => summarize('a.md', file('Text.', fields));
    expect(read(FIELDS.replace('Technology', 'Farming'))).toMatchObject({
      publishOn: '2026-03-01',
      category: 'Farming',
    });
    expect(read(FIELDS.replace('2026-03', '2029-03'))).toMatchObject({ publishOn: '2026-12-31', undated: false });
    expect(read(FIELDS.replace(/date.*\n/, ''))).toMatchObject({ publishOn: null, undated: true });
  });
});

describe('typed Markdown', () => {
  const TAG =
    /<\/?(?:p|h[2-6]|a|img|em|strong|del|code|pre|ul|ol|li|blockquote|hr|br|div|table|thead|tbody|tr|th|td)((?: [a-z-]+="[^"<>]*")*)>/g;
  const ATTRIBUTES = 'href title src alt loading id class align start role aria-label tabindex'.split(' ');
  const PIECES =
    `<script>~</script>~<img src=x onerror=y>~<kbd>~<a href="~<!--~<pre>~<svg/onload=x ~<~>~[a](~![a](~[a]~[a]: ~)~"~'~ "t
~\`~\`\`\`~\n~\n\n~ ~\t~\\~*~# ~- [x] ~|a|\n|-|\n|~javascript:x~JaVa~script:x~&#106;avascript:x~javascript&colon;x
~data:text/html,x~vbscript:x~/a~https://a.ca/`.split('~');

  test('never gives a tag, an attribute or a kind of link that is not on the list', () => {
    const random = seededRandom(16);
    let links = 0;
    for (let round = 0; round < 6000; round++) {
      const pick = () => random.pick(PIECES);
      const run = () => Array.from({ length: random.int(1, 4) }, pick).join('');
      const typed = [run() + run(), `[${run()}](${run()})`, `![${run()}](${run()})`][round % 3]!;
      const { html } = renderMarkdown(typed);
      expect(html.replace(TAG, ''), typed).not.toContain('<');
      for (const [, name, value] of [...html.matchAll(TAG)].flatMap((tag) => [
        ...tag[1]!.matchAll(/ ([a-z-]+)="([^"]*)"/g),
      ])) {
        expect(ATTRIBUTES, typed).toContain(name);
        if (name !== 'href' && name !== 'src') continue;
        links += 1;
        expect(value, typed).not.toMatch(/&(?!amp;|lt;|gt;|quot;|#39;)/);
        expect(URL.parse(value!, 'https://site.ca')?.protocol ?? 'https:', typed).toMatch(/^(?:https?|mailto|tel):$/);
      }
    }
    expect(links).toBeGreaterThan(100);
  });

  test('keeps ordinary links, and tells the writer of what it drops', () => {
    const { html, warnings } = renderMarkdown(
      '[a](www.canada.ca) [b](/tax#calendar) [c](javascript:x) ![d](https://a.ca/d.png)',
    );
    expect(html).toBe('<p><a href="https://www.canada.ca">a</a> <a href="/tax#calendar">b</a> c d</p>\n');
    expect(warnings).toEqual([expect.stringContaining('The link “c”'), expect.stringContaining('another site')]);
  });

  test("fills in the firm's details as words, whatever is in them", () => {
    const before = firm;
    onTestFinished(() => adoptSettings(before));
    adoptSettings({ ...firm, name: '*A* <b> [x](/y) $& | B', email: 'a_b@firm.ca' });
    expect(renderMarkdown('{{name}}: {{email}}').html).toBe(
      '<p>*A* &lt;b&gt; [x](/y) $&amp; | B: <a href="mailto:a_b@firm.ca">a_b@firm.ca</a></p>\n',
    );
    expect(openingOf('## Hi\n\n![a](/b.png)\n\nAsk **{{name}}**.')).toBe('Ask *A* <b> [x](/y) $& | B.');
  });

  test.each<[string, Marker, string]>([
    ['a ‹word ›b', around('**', '**', 'x'), 'a **word** b'],
    ['a ‹›', around('*', '*', 'x'), 'a *x*'],
    ['one\nt‹wo\nthree\n›four', eachLine('- ', 'x'), 'one\n- two\n- three\nfour'],
    ['‹›\n# one', eachLine('## ', 'x'), '## x\n# one'],
    ['o‹›ne\ntwo', block('T', 'T'), 'one\n\nT\n\ntwo'],
  ])('a button marks up %j', (typed, mark, expected) => {
    const body = typed.replace(/[‹›]/g, '');
    const { from, to, text } = mark(body, typed.indexOf('‹'), typed.indexOf('›') - 1);
    expect(body.slice(0, from) + text + body.slice(to)).toBe(expected);
  });
});
