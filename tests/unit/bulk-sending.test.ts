import { ApolloClient, ApolloLink, InMemoryCache } from '@apollo/client';
import { ApolloProvider } from '@apollo/client/react';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { type Bulk, useBulk } from '../../client/src/ui/portal/use-bulk';

test('the browser asks before the page is closed on a list that is only partly sent', async () => {
  const page = new EventTarget();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  const asks = () => !page.dispatchEvent(new Event('beforeunload', { cancelable: true }));
  const held: Bulk[] = [];
  const Screen = () => void held.push(useBulk());
  const client = new ApolloClient({ cache: new InMemoryCache(), link: ApolloLink.empty() });
  renderToString(createElement(ApolloProvider, { client }, createElement(Screen)));

  const asked: boolean[] = [];
  await held[0]!.run(Array(30).fill('client'), async () => {
    asked.push(asks());
    return { failures: [], userErrors: [] };
  });
  expect([...asked, asks()]).toEqual([true, true, false]);
});
