import { ArrowLeft, ArrowRight, Crop, RefreshCw, RotateCw, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { BlobImage } from './blob-image';
import { editShot, moveShot } from './commands';
import { pageOf } from './darkroom';
import { FlawNotice, FLAWS, Tool, Stage, Working } from './parts';
import classes from './scanner.module.css';
import type { Shot } from './shot';
import type { Scan } from './use-scan';

interface ArrangePagesProps {
  scan: Scan;
  shot: Shot;
  onCrop: () => void;
  onRetake: () => void;
  onDelete: () => void;
}

const bringIntoView = (element: HTMLElement | null): void =>
  element?.scrollIntoView({ block: 'nearest', inline: 'center' });

/** The pages as they will be in the PDF. */
export function ArrangePages({ scan, shot, onCrop, onRetake, onDelete }: ArrangePagesProps): ReactNode {
  const { shots, prints, select, busy } = scan;
  const [page, at, off] = [pageOf(shot, prints[shot.id]), shots.indexOf(shot), Boolean(busy)];

  function move(by: -1 | 1): void {
    select(shot);
    void moveShot(shot, shots, by);
  }

  return (
    <>
      <Stage>
        {page ? (
          <BlobImage className={classes.turned} data-turns={shot.turns} blob={page.preview} alt={`Page ${at + 1}`} />
        ) : (
          <Working>Straightening the page...</Working>
        )}
      </Stage>
      {page?.flaw && <FlawNotice flaw={page.flaw} />}
      <ol className={classes.strip} aria-label="Pages">
        {shots.map((each, index) => {
          const { thumbnail, flaw } = pageOf(each, prints[each.id]) ?? {};
          return (
            <li key={each.id}>
              <button
                ref={each === shot ? bringIntoView : undefined}
                type="button"
                aria-label={`Page ${index + 1}${flaw ? `, ${flaw}` : ''}`}
                aria-current={each === shot}
                data-flawed={flaw ?? undefined}
                onClick={() => select(each)}
              >
                <span>
                  {thumbnail && (
                    <BlobImage className={classes.turned} data-turns={each.turns} blob={thumbnail} alt="" />
                  )}
                </span>
                {index + 1} {flaw && FLAWS[flaw].word}
              </button>
            </li>
          );
        })}
      </ol>
      <div className={classes.tools} role="group" aria-label={`Change page ${at + 1}`}>
        <Tool icon={ArrowLeft} off={off || at === 0} onClick={() => move(-1)}>
          Earlier
        </Tool>
        <Tool icon={ArrowRight} off={off || at === shots.length - 1} onClick={() => move(1)}>
          Later
        </Tool>
        <Tool icon={RotateCw} off={off} onClick={() => editShot(shot, ({ turns }) => ({ turns: (turns + 1) % 4 }))}>
          Turn
        </Tool>
        <Tool icon={Crop} off={off} onClick={onCrop}>
          Crop
        </Tool>
        <Tool icon={RefreshCw} off={off} onClick={onRetake}>
          Retake
        </Tool>
        <Tool icon={Trash2} off={off} onClick={onDelete}>
          Delete
        </Tool>
      </div>
    </>
  );
}
