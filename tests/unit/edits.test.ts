import { expect, test } from 'vitest';
import { claimLines } from '#common/checklist-lines';
import { mergeEdit } from '#common/edits';
import { seededRandom } from '../support/seeded-random';

const list = (ids: string) => ({ items: [...ids].map((id) => ({ id, label: id })) });
const merge = (was: string, mine: string, theirs: string) =>
  mergeEdit({ labels: {}, was: list(was), mine: list(mine), theirs: list(theirs) })
    .values.items.map(({ label }) => label)
    .join('');

test.each([
  ['their insertion keeps its place', 'abc', 'abcm', 'atbc', 'atbcm'],
  ['their order stands if I moved nothing', 'abc', 'ab', 'cba', 'ba'],
  ['my order stands if I moved something', 'abc', 'cab', 'abct', 'cabt'],
  ['my insertion keeps its place', 'abc', 'ambc', 'abc', 'ambc'],
])('%s', (_rule, was, mine, theirs, merged) => expect(merge(was, mine, theirs)).toBe(merged));

test('a merged checklist has each item that either side added or both kept, once, and a second merge adds nothing', () => {
  const { next, pick } = seededRandom(1);
  const ids = () => [...new Set(Array.from({ length: next() * 10 }, () => pick([...'abcdefg'])))].join('');
  const sorted = (letters: Iterable<string>) => [...letters].toSorted();
  for (let run = 0; run < 500; run++) {
    const [was, mine, theirs] = [ids(), ids(), ids()];
    const merged = merge(was, mine, theirs);
    const isKept = (id: string) => !was.includes(id) || (mine.includes(id) && theirs.includes(id));
    expect(sorted(merged)).toEqual(sorted(new Set(mine + theirs)).filter(isKept));
    expect(sorted(merge(was, mine, merged))).toEqual(sorted(merged));
    expect([merge(was, was, theirs), merge(was, mine, was)]).toEqual([theirs, mine]);
  }
});

test('a form keeps what is being typed, blank lines and trailing spaces included, and follows the rest', () => {
  const was = { title: 'Old', note: 'Old', name: 'Old', items: [] };
  const mine = { title: 'Old ', note: 'Old', name: 'Mine', items: [{ label: '' }, { label: '' }] };
  const theirs = { ...was, note: 'Theirs', name: 'Theirs' };
  const labels = { title: 'Title', note: 'Note', name: 'Name' };
  const { values, conflicts } = mergeEdit({ labels, was, mine, theirs });
  expect(values).toEqual({ ...mine, note: 'Theirs' });
  expect(conflicts).toMatchObject([{ field: 'name', message: expect.stringContaining('the name to “Theirs”') }]);
});

test('a new line takes the id of a stored one with its label, unless another line has that id', () => {
  const mine = [{ id: 'a', label: 'Renamed' }, { label: 'a' }, { label: 'b ' }, { label: 'b' }];
  expect(claimLines(mine, list('ab').items).map(({ id }) => id)).toEqual(['a', undefined, 'b', undefined]);
});
