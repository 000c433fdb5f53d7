import { Stack, Tabs, Text } from '@mantine/core';
import { type ReactNode, useId, useState } from 'react';
import { useMay } from '../../../lib/session/use-session';
import { Loaded } from '../../../ui/portal/loaded';
import { LogoUpload } from './logo-upload';
import classes from './logos.module.css';
import { SavedLogos } from './saved-logos';
import { type LogoChoice, logoSrc } from './use-logo-choice';

function Choices({ query, logo: chosen, choose }: LogoChoice): ReactNode {
  const group = useId();
  return (
    <Loaded query={query} what="logos">
      {({ logos }) =>
        logos.length === 0 ? (
          <Text size="sm" c="dimmed">
            No logos uploaded yet. The firm's name heads the invoice until you add one under Manage Logos.
          </Text>
        ) : (
          <div className={`${classes.grid} ${classes.choices}`} role="radiogroup" aria-label="Logo">
            {[...logos, null].map((logo) => (
              <label key={logo?.id ?? 'none'} className={classes.choice}>
                {logo && <img className={classes.picture} src={logoSrc(logo)} alt="" loading="lazy" />}
                <span>
                  <input type="radio" name={group} checked={logo?.id === chosen?.id} onChange={() => choose(logo)} />
                  {logo?.name ?? 'No logo'}
                </span>
              </label>
            ))}
          </div>
        )
      }
    </Loaded>
  );
}

/** The part of the invoice form where a logo is chosen, or added without leaving it. */
export function LogoArea({ choice }: { choice: LogoChoice }): ReactNode {
  const [tab, setTab] = useState<string | null>('select');
  if (!useMay('settings')) return choice.query.data?.logos.length !== 0 && <Choices {...choice} />;
  return (
    <Tabs value={tab} onChange={setTab} keepMounted={false}>
      <Tabs.List aria-label="Logo" mb={12}>
        <Tabs.Tab value="select" mih={44}>
          Select Logo
        </Tabs.Tab>
        <Tabs.Tab value="manage" mih={44}>
          Manage Logos
        </Tabs.Tab>
      </Tabs.List>
      <Tabs.Panel value="select">
        <Choices {...choice} />
      </Tabs.Panel>
      <Tabs.Panel value="manage">
        <Stack gap={24}>
          <LogoUpload />
          <SavedLogos
            query={choice.query}
            onSelect={(logo) => {
              choice.choose(logo);
              setTab('select');
            }}
          />
        </Stack>
      </Tabs.Panel>
    </Tabs>
  );
}
