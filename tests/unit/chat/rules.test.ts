import { expect, test } from 'vitest';
import { cleanVisitor, looksAutomated, sanitise, visitorProblem } from '#common/chat/rules';

const EMAIL = 'sample@example.com';

test.each([
  '<b>bold</b> <img src=x onerror=alert(1)>',
  'JavaScript:go data:x vbscript:y',
  'About my data: is it secure? Dev <dev@example.com>',
  'is 5 < 6 and 7 > 6?',
])('the message %s is kept', (typed) => expect(sanitise(typed)).toBe(typed));

test.each([
  ['Zoë O’Sample-Côté Jr.', undefined],
  ['王明', undefined],
  ['  <i>Sample</i>  Visitor ', undefined],
  ['a'.repeat(50), undefined],
  ['a'.repeat(51), 'INVALID_NAME'],
  ['javajavascript:script:Sample <<b>script>', undefined],
  ['Dev <dev@example.com>', 'INVALID_NAME'],
  ['A', 'INVALID_NAME'],
  ['Sample 2', 'INVALID_NAME'],
])('the name %s', (name, code) => expect(visitorProblem(cleanVisitor({ name, email: EMAIL }))?.code).toBe(code));

test.each([
  ['Li', EMAIL, true],
  ['--', EMAIL, true],
  ['Test Visitor', EMAIL, true],
  ['Sample', 'admin@example.com', true],
  ['Sample', 'abc@xyz.ca', true],
  ['Saaaaaaample', EMAIL, true],
  ['Saaaaaample', EMAIL, false],
  ['Abbott Talbot', 'contest.admin@example.com', false],
])('%s at %s looks automated: %s', (name, email, expected) => {
  expect(looksAutomated({ name, email }, 1000)).toBe(expected);
  expect(looksAutomated({ name, email }, 999)).toBe(false);
});
