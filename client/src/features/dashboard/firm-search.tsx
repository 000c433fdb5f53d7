import { Combobox, Text, TextInput, useCombobox } from '@mantine/core';
import { useDebouncedValue, useHotkeys, useMediaQuery } from '@mantine/hooks';
import { Search } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useNavigate } from 'react-router';
import { formatCents } from '#common/money';
import { besideName, displayName } from '#common/text';
import { FirmSearchDocument, type FirmSearchQuery } from '../../gql/graphql';
import { describeFailure } from '../../lib/apollo/failure';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { adminPath } from '../../lib/portal-paths';
import { PHONE_WIDTH } from '../../lib/pwa/platform';
import { Detail } from '../../ui/portal/detail';

interface Found {
  id: string;
  name: string;
  detail: string;
  path: string;
}

function groupsOf({ clients, files, invoices }: FirmSearchQuery): [string, Found[]][] {
  const groups: Record<string, Found[]> = {
    Clients: clients.nodes.map(({ id, code, account }) => {
      const detail = [code, besideName(account, 'companyName', 'email')].filter(Boolean).join(' · ');
      return { id, name: displayName(account), detail, path: adminPath('clients', { client: id }) };
    }),
    Files: files.nodes.map(({ id, name, owner }) => {
      return { id, name, detail: displayName(owner), path: adminPath('inbox', { client: owner.id, search: name }) };
    }),
    Invoices: invoices.nodes.map(({ id, number, clientName, total }) => {
      return {
        id,
        name: number,
        detail: `${clientName} · ${formatCents(total)}`,
        path: adminPath('invoices', { search: number, invoice: id }),
      };
    }),
  };
  return Object.entries(groups).filter(([, found]) => found.length > 0);
}

interface Screen {
  name: string;
  label: string;
}

function screensNamed(screens: Screen[], search: string): [string, Found[]][] {
  const found = screens
    .filter(({ label }) => search.length > 2 && ` ${label}`.toLowerCase().includes(` ${search.toLowerCase()}`))
    .map(({ name, label }) => ({ id: name, name: label, detail: '', path: adminPath(name) }));
  return found.length > 0 ? [['Screens', found]] : [];
}

/** One box for the clients, files and invoices in the viewer's scope, and for these screens. */
export function FirmSearch({ screens }: { screens: Screen[] }): ReactNode {
  const navigate = useNavigate();
  const onPhone = useMediaQuery(PHONE_WIDTH);
  const box = useCombobox();
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed.trim(), 150);
  const { data, error } = useLiveQuery(FirmSearchDocument, { search }, { skip: !search });
  const groups = data ? [...groupsOf(data), ...screensNamed(screens, search)] : [];
  useHotkeys([['mod+K', () => (input.current?.focus(), input.current?.select())]], []);
  const selectFirst = useEffectEvent(() => box.selectFirstOption());
  const firstId = groups[0]?.[1][0]?.id;
  useEffect(() => void (firstId && selectFirst()), [firstId]);

  function open(id: string): void {
    const chosen = groups.flatMap(([, found]) => found).find((each) => each.id === id);
    if (!chosen) return;
    setTyped('');
    box.closeDropdown();
    void navigate(chosen.path);
  }

  return (
    <Combobox store={box} onOptionSubmit={open} withinPortal={false} keepMounted={false}>
      <Combobox.Target withExpandedAttribute>
        <TextInput
          ref={input}
          aria-label="Search everything"
          aria-keyshortcuts="Control+K Meta+K"
          placeholder="Search clients, files and invoices"
          autoComplete="off"
          maxLength={300}
          leftSection={<Search size={18} />}
          rightSection={
            !onPhone && (
              <Text size="xs" c="dimmed" aria-hidden>
                Ctrl K
              </Text>
            )
          }
          rightSectionWidth={onPhone ? 0 : 64}
          rightSectionPointerEvents="none"
          value={typed}
          onChange={({ currentTarget: { value } }) => {
            setTyped(value);
            if (value.trim()) box.openDropdown();
            else box.closeDropdown();
          }}
          onFocus={() => typed.trim() && box.openDropdown()}
          onBlur={() => box.closeDropdown()}
        />
      </Combobox.Target>
      <Combobox.Dropdown c="var(--ink)">
        <Combobox.Options aria-label="Results" mah="70dvh" style={{ overflowY: 'auto', overflowWrap: 'anywhere' }}>
          {groups.map(([label, found]) => (
            <Combobox.Group key={label} label={label}>
              {found.map(({ id, name, detail }) => (
                <Combobox.Option key={id} value={id}>
                  {name}
                  <Detail>{detail}</Detail>
                </Combobox.Option>
              ))}
            </Combobox.Group>
          ))}
          {groups.length === 0 && (
            <Combobox.Empty role="option" aria-disabled aria-selected={false}>
              {data ? 'Nothing matches' : error ? describeFailure(error) : 'Searching...'}
            </Combobox.Empty>
          )}
        </Combobox.Options>
      </Combobox.Dropdown>
    </Combobox>
  );
}
