import { Button } from '@mantine/core';
import { Camera, Images } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { plural } from '#common/text';
import { removeAction } from '../../../lib/outbox/store';
import { useBackCloses } from '../../../lib/use-back-closes';
import { Dialog } from '../../../ui/portal/dialog';
import { Notice } from '../../../ui/portal/notice';
import { toast } from '../../../ui/portal/toast';
import { ArrangePages } from './arrange-pages';
import { CheckPage } from './check-page';
import { Framing } from './framing';
import { Stage, Working } from './parts';
import classes from './scanner.module.css';
import type { Purpose, Shot } from './shot';
import { MOST_PAGES, useScan } from './use-scan';

const DOUBLE_TAP_MS = 600;

export function Scanner({ purpose, onClose }: { purpose: Purpose; onClose: () => void }): ReactNode {
  const scan = useScan(purpose);
  const { shots, prints, current, busy, problem } = scan;
  const [root, camera, album] = [
    useRef<HTMLDivElement>(null),
    useRef<HTMLInputElement>(null),
    useRef<HTMLInputElement>(null),
  ];
  const retaking = useRef<Shot>(undefined);
  const [croppingId, setCroppingId] = useState<string>();
  const [deletingId, setDeletingId] = useState<string>();
  // Keeping a page puts other buttons under the finger, which must not take the second half of a double tap.
  const [isSettling, setSettling] = useState(false);
  useBackCloses(onClose);

  const { requestItemId, notes: item } = purpose.labels;
  const number = current ? shots.indexOf(current) + 1 : 0;
  const isChecking = current && (!current.kept || current.id === croppingId);
  const isDeleting = current && current.id === deletingId;
  const hasRoom = shots.length < MOST_PAGES;

  // The button that had the focus has often just left the screen.
  useEffect(() => {
    if (!root.current?.closest('[role=dialog]')?.contains(document.activeElement)) root.current?.focus();
  });

  function open(input: HTMLInputElement | null, inPlaceOf?: Shot): void {
    retaking.current = inPlaceOf;
    input?.click();
  }

  function taken({ currentTarget }: ChangeEvent<HTMLInputElement>): void {
    const photos = [...(currentTarget.files ?? [])];
    currentTarget.value = '';
    void scan.add(photos, retaking.current);
    retaking.current = undefined;
  }

  async function finish(): Promise<void> {
    if (!(await scan.finish())) return;
    if (!requestItemId) toast.waiting('Your scan is ready to send', 'It is among your chosen files.');
    onClose();
  }

  const addButtons = (variant: string, [take, pick]: string[]): ReactNode => (
    <>
      <Button
        variant={variant}
        className={classes.withCamera}
        disabled={Boolean(busy) || !hasRoom}
        leftSection={<Camera size={18} />}
        onClick={() => open(camera.current)}
      >
        {take}
      </Button>
      <Button
        variant="outline"
        disabled={Boolean(busy) || !hasRoom}
        leftSection={<Images size={18} />}
        onClick={() => open(album.current)}
      >
        {pick}
      </Button>
    </>
  );

  function screenFor(shot: Shot): ReactNode {
    const shared = { shot, onRetake: () => open(camera.current, shot), onDelete: () => setDeletingId(shot.id) };
    if (prints[shot.id]?.failed) {
      return (
        <div className={classes.plain}>
          <Notice tone="error" title={`“${shot.name}” could not be opened`}>
            It is not a picture that this browser can read, or the device is short of memory.
          </Notice>
          <Button onClick={shared.onRetake}>Retake</Button>
          <Button variant="outline" onClick={() => scan.tryAgain(shot)}>
            Try again
          </Button>
          <Button variant="outline" onClick={() => scan.handOverAsItIs(shot)}>
            {requestItemId ? 'Send it as it is' : 'Add it as it is'}
          </Button>
          <Button variant="outline" color="error" onClick={shared.onDelete}>
            Delete
          </Button>
        </div>
      );
    }
    if (isChecking) {
      const isLast = shots.every((other) => other.kept || other === shot);
      const onNext = isLast && hasRoom && !shot.kept ? () => open(camera.current) : undefined;
      const onKept = (): void => {
        scan.select(shot);
        setCroppingId(undefined);
        setSettling(true);
        setTimeout(() => setSettling(false), DOUBLE_TAP_MS);
      };
      return <CheckPage key={shot.id} {...shared} print={prints[shot.id]} onNext={onNext} onKept={onKept} />;
    }
    return (
      <>
        <ArrangePages {...shared} scan={scan} onCrop={() => setCroppingId(shot.id)} />
        <div className={classes.buttons}>
          {addButtons('outline', ['Add a page', 'From photos'])}
          <Button className={classes.finish} loading={Boolean(busy)} onClick={finish}>
            {requestItemId ? 'Send' : 'Finish'} {plural(shots.length, 'page')} as {shots.length > 1 ? 'one' : 'a'} PDF
          </Button>
        </div>
      </>
    );
  }

  return (
    <Dialog large title={item ? `Scan: ${item}` : 'Scan a document'} onClose={onClose}>
      <div ref={root} className={classes.scanner} tabIndex={-1}>
        <input
          ref={camera}
          hidden
          type="file"
          accept="image/*"
          capture="environment"
          aria-label="Photo of a page"
          onChange={taken}
        />
        <input ref={album} hidden multiple type="file" accept="image/*" aria-label="Photos of pages" onChange={taken} />
        {purpose.whose && <p className={classes.whose}>For {purpose.whose}</p>}
        {current && (
          <p className={classes.count} role="status">
            <strong>
              Page {number} of {shots.length}
            </strong>{' '}
            {busy === 'saving' ? 'Saving...' : !current.inMemory && 'Saved on this device'}
          </p>
        )}
        {shots.some(({ inMemory }) => inMemory) && (
          <Notice tone="waiting">
            This device has no room to save every page. Keep the app open until it is sent.
          </Notice>
        )}
        {problem && <Notice tone="error">{problem}</Notice>}
        {current && (
          <div
            className={classes.screen}
            style={{ pointerEvents: isSettling ? 'none' : undefined }}
            inert={isDeleting || busy === 'saving'}
          >
            {screenFor(current)}
          </div>
        )}
        {isDeleting && (
          <div className={classes.confirm} role="alertdialog" aria-label={`Delete page ${number}?`}>
            <p>
              <strong>Delete page {number}?</strong> A photo taken in this app has no other copy.
            </p>
            <div className={classes.buttons}>
              <Button variant="outline" ref={focus} onClick={() => setDeletingId(undefined)}>
                Keep it
              </Button>
              <Button color="error" onClick={() => removeAction(current.id)}>
                Delete page
              </Button>
            </div>
          </div>
        )}
        {!current && busy && (
          <Stage>
            <Working>Saving...</Working>
          </Stage>
        )}
        {!current && !busy && (
          <>
            <Stage>
              <Framing />
            </Stage>
            <ul className={classes.tips}>
              <li>Lay it flat on something dark, in good light.</li>
              <li>Get all four corners in the photo.</li>
              <li>Make one scan for each document, so that each gets its own name.</li>
              <li>Each photo is saved on this device as you go, even with no connection.</li>
            </ul>
            <div className={classes.buttons}>{addButtons('filled', ['Take a photo', 'From photos'])}</div>
          </>
        )}
      </div>
    </Dialog>
  );
}

function focus(element: HTMLElement | null): void {
  element?.focus();
}
