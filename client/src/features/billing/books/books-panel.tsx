import { Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { useParam } from '../../../lib/use-param';
import { AgeingReport } from './ageing-report';
import { Exports } from './exports';
import { SalesTaxReport } from './sales-tax-report';
import { ReminderSettings } from './settings-forms';

/** Each is at `&page=NAME`. */
const PAGES = {
  ageing: { label: 'Ageing', Page: AgeingReport },
  reminders: { label: 'Reminders', Page: ReminderSettings },
  tax: { label: 'GST and PST', Page: SalesTaxReport },
  export: { label: 'Export', Page: Exports },
};

export function BooksPanel(): ReactNode {
  const [asked, setPage] = useParam('page');
  const [current, { Page }] = Object.entries(PAGES).find(([name]) => name === asked) ?? ['ageing', PAGES.ageing];
  return (
    <Tabs value={current} onChange={(name) => setPage(name ?? '')} keepMounted={false}>
      <Tabs.List aria-label="Books">
        {Object.entries(PAGES).map(([name, { label }]) => (
          <Tabs.Tab key={name} value={name} mih={44} px={9}>
            {label}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      <Tabs.Panel value={current} pt={24}>
        <Page />
      </Tabs.Panel>
    </Tabs>
  );
}
