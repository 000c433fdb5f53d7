import { expect, it } from 'vitest';
import { rulesInForce } from '#common/tax/rules/rules-in-force';

it.each([
  ['2024-06-01T12:00:00-06:00', '2024'],
  ['2025-06-01T12:00:00-06:00', '2025'],
  ['2025-12-31T23:59:59-06:00', '2025'],
  ['2026-01-01T00:00:00-06:00', '2026'],
  ['2026-12-30T12:00:00-06:00', '2026'],
  ['2027-01-01T00:00:00-06:00', '2026'],
  ['2031-01-01T00:00:00-06:00', '2026'],
  ['1970-01-01T00:00:00-06:00', '2026'],
])('at %s the calculator opens on the law of %s', (now, ruleSet) => {
  expect(rulesInForce(new Date(now))).toBe(ruleSet);
});
