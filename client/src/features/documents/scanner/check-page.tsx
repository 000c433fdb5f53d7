import { Button } from '@mantine/core';
import { Camera, Maximize, RefreshCw, ScanLine, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { editShot } from './commands';
import { CornerEditor } from './corner-editor';
import { cornersOf, type Print } from './darkroom';
import { FlawNotice, Tool, Stage, Working } from './parts';
import { type Corners, isWholePhoto, WHOLE_PHOTO } from './picture/geometry';
import classes from './scanner.module.css';
import type { Shot } from './shot';

interface CheckPageProps {
  shot: Shot;
  print?: Print;
  /** Left out while other shots wait to be seen, or the scan is full. */
  onNext?: () => void;
  onKept: () => void;
  onRetake: () => void;
  onDelete: () => void;
}

/** No page goes into the PDF without passing through here, where its owner sees what will be cut away. */
export function CheckPage({ shot, print, onNext, onKept, onRetake, onDelete }: CheckPageProps): ReactNode {
  const [moved, setMoved] = useState<Corners>();
  const [corners, photo] = [moved ?? cornersOf(shot, print), print?.survey];
  const flaw = print?.page?.flaw;
  const isJudged = Boolean(print?.page);

  function place(next: Corners): void {
    setMoved(next);
    void editShot(shot, () => ({ corners: next }));
  }

  async function keep(then?: () => void): Promise<void> {
    // Before anything is awaited, since a browser opens the camera only straight after a tap.
    then?.();
    await editShot(shot, () => ({ corners, kept: true }));
    onKept();
  }

  return (
    <>
      <Stage>
        {photo ? (
          <CornerEditor photo={photo} corners={corners} onMove={setMoved} onSettle={() => moved && place(moved)} />
        ) : (
          <Working>Finding the page...</Working>
        )}
      </Stage>
      <div className={classes.advice}>
        {flaw ? (
          <FlawNotice flaw={flaw} />
        ) : (
          <p role="status">
            {!isJudged
              ? 'Checking the photo...'
              : isWholePhoto(corners)
                ? `${photo?.found ? 'The' : 'No edges were found, so the'} whole photo is kept. Drag a corner to crop it.`
                : 'Drag a corner if any of the page is cut off.'}
          </p>
        )}
      </div>
      <div className={classes.tools}>
        {photo?.found && isWholePhoto(corners) ? (
          <Tool icon={ScanLine} onClick={() => place(photo.found ?? WHOLE_PHOTO)}>
            Crop to the page
          </Tool>
        ) : (
          <Tool icon={Maximize} off={!photo || isWholePhoto(corners)} onClick={() => place(WHOLE_PHOTO)}>
            Use the whole photo
          </Tool>
        )}
        <Tool icon={RefreshCw} onClick={onRetake}>
          Retake
        </Tool>
        <Tool icon={Trash2} onClick={onDelete}>
          Delete
        </Tool>
      </div>
      <div className={classes.buttons}>
        {onNext && (
          <Button
            variant="outline"
            disabled={!isJudged}
            leftSection={<Camera size={18} />}
            onClick={() => keep(onNext)}
          >
            Keep, add next
          </Button>
        )}
        <Button disabled={!isJudged} onClick={() => keep()}>
          Keep page
        </Button>
      </div>
    </>
  );
}
