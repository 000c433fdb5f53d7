// All of the scanner that a screen loads. The rest is fetched, from the device if need be, when it is opened.
import { Button, type ButtonProps } from '@mantine/core';
import { ScanLine } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { plural } from '#common/text';
import { removeAction } from '../../../lib/outbox/store';
import { useOutbox } from '../../../lib/outbox/use-outbox';
import { ConfirmDialog } from '../../../ui/portal/confirm-dialog';
import { Notice } from '../../../ui/portal/notice';
import { toast } from '../../../ui/portal/toast';
import classes from '../files.module.css';
import type { Scanner } from './scanner';
import { type Purpose, scanOf, type Shot, shotsAmong } from './shot';

interface Scanning {
  /** Those of the scans that this screen is to show. */
  shots: Shot[];
  open: (purpose: Purpose) => void;
  /** To be rendered somewhere that stays while the scanner is open. */
  dialog: ReactNode;
}

export function useScanning(isShown: (shot: Shot) => boolean): Scanning {
  const shots = shotsAmong(useOutbox()).filter(isShown);
  const [opened, setOpened] = useState<{ View: typeof Scanner; purpose: Purpose }>();
  return {
    shots,
    open: (purpose) =>
      void import('./scanner')
        .then((loaded) => setOpened({ View: loaded.Scanner, purpose }))
        .catch(() => toast.error('The scanner could not be opened', 'Check your connection, and reload the page.')),
    dialog: opened && <opened.View purpose={opened.purpose} onClose={() => setOpened(undefined)} />,
  };
}

export function ScanButton(props: ButtonProps & { onClick: () => void }): ReactNode {
  return <Button variant="outline" leftSection={<ScanLine size={18} />} {...props} />;
}

/** With `named`, each says which checklist item and client it is for. */
export function UnfinishedScans({ scanning, named }: { scanning: Scanning; named?: boolean }): ReactNode {
  const [discarding, setDiscarding] = useState<string>();
  const firsts = scanning.shots.filter((shot, at, all) => all.findIndex((one) => scanOf(one) === scanOf(shot)) === at);
  return firsts.map((first) => {
    const [key, { labels, whose }] = [scanOf(first), first];
    const shots = scanning.shots.filter((shot) => scanOf(shot) === key);
    const pages = plural(shots.length, 'page');
    const purpose = named && labels.notes ? ` for “${labels.notes}”${whose ? ` (${whose})` : ''}` : '';
    return (
      <div key={key} className={classes.unfinished}>
        <Notice tone="waiting" title="Scan not finished">
          {pages}
          {purpose}, {shots.some(({ inMemory }) => inMemory) ? 'not saved' : 'saved on this device'} and not sent yet.
          <div>
            <Button onClick={() => scanning.open({ labels, whose })}>Continue scan</Button>
            <Button variant="subtle" color="error" onClick={() => setDiscarding(key)}>
              Discard
            </Button>
          </div>
        </Notice>
        {discarding === key && (
          <ConfirmDialog
            title={`Discard ${pages}?`}
            confirm="Discard"
            cancel="Keep the scan"
            onConfirm={() => Promise.all(shots.map(({ id }) => removeAction(id))).then(() => setDiscarding(undefined))}
            onClose={() => setDiscarding(undefined)}
          >
            We have not received this scan. A photo taken in this app has no other copy.
          </ConfirmDialog>
        )}
      </div>
    );
  });
}
