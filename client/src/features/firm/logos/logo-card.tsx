import { ActionIcon, Button } from '@mantine/core';
import { Star, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatSize } from '#common/files/size';
import { LogoDeleteDocument, LogoSetDefaultDocument, type LogoSummaryFragment } from '../../../gql/graphql';
import { useAction } from '../../../lib/apollo/use-action';
import { ConfirmDialog } from '../../../ui/portal/confirm-dialog';
import { Detail } from '../../../ui/portal/detail';
import { Status } from '../../../ui/portal/status';
import { toast } from '../../../ui/portal/toast';
import classes from './logos.module.css';
import { logoSrc } from './use-logo-choice';

interface LogoCardProps {
  logo: LogoSummaryFragment;
  onSelect?: (logo: LogoSummaryFragment) => void;
}

export function LogoCard({ logo, onSelect }: LogoCardProps): ReactNode {
  const setDefault = useAction(LogoSetDefaultDocument);
  const remove = useAction(LogoDeleteDocument);
  const [confirming, setConfirming] = useState(false);
  const input = { id: logo.id };

  async function makeDefault(): Promise<void> {
    const outcome = await setDefault.run({ input });
    if (outcome.ok) toast.success(`"${logo.name}" set as default logo!`);
    else toast.error('Error', `Failed to set default logo. ${outcome.message}`);
  }

  async function destroy(): Promise<void> {
    const outcome = await remove.run({ input });
    setConfirming(false);
    if (outcome.ok) toast.success('Logo deleted successfully!');
    else toast.error('Delete Failed', `Failed to delete logo. ${outcome.message}`);
  }

  return (
    <li className={classes.card}>
      <img className={classes.picture} src={logoSrc(logo)} alt="" loading="lazy" />
      <strong>{logo.name}</strong>
      <Detail>{`${logo.filename} · ${formatSize(logo.fileSize)}`}</Detail>
      <div className={classes.buttons}>
        {logo.isDefault && <Status tone="success">Default</Status>}
        {onSelect && (
          <Button variant="subtle" px={10} aria-label={`Select ${logo.name}`} onClick={() => onSelect(logo)}>
            Select
          </Button>
        )}
        {!logo.isDefault && (
          <ActionIcon
            aria-label={`Set ${logo.name} as default`}
            title="Set as default"
            loading={setDefault.busy}
            onClick={makeDefault}
          >
            <Star size={18} />
          </ActionIcon>
        )}
        <ActionIcon color="error" aria-label={`Delete ${logo.name}`} title="Delete" onClick={() => setConfirming(true)}>
          <Trash2 size={18} />
        </ActionIcon>
      </div>
      {confirming && (
        <ConfirmDialog
          title="Delete logo"
          confirm="Delete"
          busy={remove.busy}
          onConfirm={destroy}
          onClose={() => setConfirming(false)}
        >
          <p>Are you sure you want to delete "{logo.name}"?</p>
          <p>Invoices that have been sent keep it.</p>
        </ConfirmDialog>
      )}
    </li>
  );
}
