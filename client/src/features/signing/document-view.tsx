import { Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { boxesOf, type Place, type Size } from '#common/signing';
import { useFileBytes } from '../../lib/use-file-bytes';
import { Loading } from '../../ui/portal/loaded';
import { Notice } from '../../ui/portal/notice';
import { type PagesProps, PdfPages } from '../../ui/portal/pdf/viewer';
import { boxStyle } from './box-style';
import classes from './signing.module.css';

interface FetchedPagesProps extends Omit<PagesProps, 'bytes'> {
  path: string;
  token?: string;
}

function Fetch({ path, token, onRetry, ...pages }: FetchedPagesProps & { onRetry: () => void }): ReactNode {
  const fetched = useFileBytes(path, token);
  if ('bytes' in fetched) return <PdfPages bytes={fetched.bytes} {...pages} />;
  if ('loadedBytes' in fetched) return <Loading what="the document" />;
  const again = (
    <Button variant="outline" onClick={onRetry}>
      Try again
    </Button>
  );
  return (
    <Notice tone="waiting" action={again}>
      {fetched.failure}
    </Notice>
  );
}

export function FetchedPages(props: FetchedPagesProps): ReactNode {
  const [tries, setTries] = useState(0);
  return <Fetch key={`${props.path} ${tries}`} {...props} onRetry={() => setTries(tries + 1)} />;
}

interface DocumentViewProps extends Pick<FetchedPagesProps, 'path' | 'token' | 'onReady'> {
  /** Where the reader's signature will go. */
  places?: Place[];
  /** More buttons for the row above the pages. */
  children?: ReactNode;
}

/** A whole document to read, with what a small screen or a screen reader needs. */
export function DocumentView({ places = [], children, ...source }: DocumentViewProps): ReactNode {
  const [mode, setMode] = useState<'fit' | 'enlarged' | 'text'>('fit');
  const toggle = (wanted: typeof mode, label: string): ReactNode => (
    <Button
      variant={mode === wanted ? 'filled' : 'outline'}
      size="sm"
      mih={44}
      aria-pressed={mode === wanted}
      onClick={() => setMode(mode === wanted ? 'fit' : wanted)}
    >
      {label}
    </Button>
  );
  const marks = (page: number, size: Size): ReactNode => (
    <div className={classes.layer}>
      {places
        .filter((place) => place.page === page)
        .map((place, at) => (
          <span key={at} className={classes.box} style={boxStyle(boxesOf(place, size).signature, size)}>
            Your signature goes here
          </span>
        ))}
    </div>
  );
  return (
    <>
      <Group gap={8}>
        {toggle('enlarged', 'Enlarge')}
        {toggle('text', 'Text Only')}
        {children}
      </Group>
      <div
        className={classes.scroller}
        data-enlarged={mode === 'enlarged' || undefined}
        role="group"
        aria-label="The document"
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so the keyboard must reach it.
        tabIndex={mode === 'enlarged' ? 0 : undefined}
      >
        <FetchedPages {...source} over={marks} words={mode === 'text' ? 'shown' : 'spoken'} />
      </div>
    </>
  );
}

export function DownloadLink({
  path,
  children = 'Download',
  onClick,
}: {
  path: string;
  children?: ReactNode;
  onClick?: () => void;
}): ReactNode {
  return (
    <Button variant="outline" size="sm" mih={44} component="a" href={path} download onClick={onClick}>
      {children}
    </Button>
  );
}
