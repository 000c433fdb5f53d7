import { Radio } from '@mantine/core';
import type { ReactNode } from 'react';
import { type MyClient, useSeveralClients } from '../../lib/session/my-clients';
import classes from './whose.module.css';

interface WhoseChoiceProps {
  label: string;
  /** A client's id, or '' for none yet. */
  value: string;
  error?: string;
  onChange: (id: string) => void;
  nameOf?: (client: MyClient) => string;
}

/** Asks which client is meant, of someone who acts for several. */
export function WhoseChoice({ nameOf = ({ name }) => name, ...group }: WhoseChoiceProps): ReactNode {
  const clients = useSeveralClients();
  if (clients.length === 0) return null;
  return (
    <Radio.Group size="md" {...group}>
      <div className={classes.choices}>
        {clients.map((client) => (
          <Radio key={client.id} className={classes.choice} value={client.id} label={nameOf(client)} />
        ))}
      </div>
    </Radio.Group>
  );
}
