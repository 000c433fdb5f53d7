import { expect } from 'vitest';
import type { ApiClient } from './api-client';
import { dueIn } from './requests';
import type { TestApp } from './test-app';
import { waitFor } from './wait';

export const leavingSteps = (app: TestApp, admin: () => ApiClient) => ({
  settled: () =>
    waitFor('the mail', async () => {
      const busy =
        "select from mail where status = 'waiting' union all select from document_request where notice_due is not null";
      return (await app.sql(busy)).length === 0;
    }),

  /** Closes these clients, to be kept until today. */
  async makeDue(...ids: string[]) {
    for (const id of ids) {
      await admin().mutate('clientDeactivate', { id });
      expect(
        (await admin().mutate('clientKeepUntilSet', { clientId: id, keepUntil: dueIn(0, app.now()) })).userErrors,
      ).toEqual([]);
    }
  },
});
