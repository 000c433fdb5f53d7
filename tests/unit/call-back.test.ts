import { expect, test } from 'vitest';
import { CALL_BACK_REQUEST } from '#common/forms';
import { contactSchema } from '#common/validation/contact';

const VISITOR = { firstName: 'Sample', lastName: 'Visitor', email: 'visitor@example.com' };
const faultsIn = (details: object) =>
  contactSchema.safeParse({ ...VISITOR, ...details }).error?.issues.map(({ path }) => path[0]) ?? [];

test.each([
  [{ message: CALL_BACK_REQUEST }, ['phone']],
  [{ message: CALL_BACK_REQUEST, phone: 'mornings' }, ['phone']],
  [{ message: `${CALL_BACK_REQUEST}2027-01-05 10:00, about 2025-2026` }, ['phone']],
  [{ message: 'About payroll. please call me back tomorrow', phone: ' ' }, ['phone']],
  [{ message: CALL_BACK_REQUEST, firstName: '', email: 'x' }, ['firstName', 'email', 'phone']],
  [{ message: CALL_BACK_REQUEST, phone: '+1 (306) 555-0100 ext. 2' }, []],
  [{ message: 'Please call me back at (306) 555-0100.' }, []],
  [{ message: 'Please write, and do not call me.' }, []],
  [{}, []],
])('%j has faults in %j', (details, fields) => expect(faultsIn(details)).toEqual(fields));
