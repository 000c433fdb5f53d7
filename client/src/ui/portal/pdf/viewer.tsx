import { Button } from '@mantine/core';
import { useIntersection } from '@mantine/hooks';
import type { PDFDocumentProxy } from 'pdfjs-dist';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Size } from '#common/signing';
import { Loading } from '../loaded';
import { Notice } from '../notice';
import { openPdf, type PdfFailure } from './open-pdf';
import classes from './viewer.module.css';

// A page is drawn at twice its size, to stay sharp when pinched, but within what iOS allows a canvas.
const LONGEST_SIDE = 2000;
const MOST_PAGES = 500;
const LETTER = { width: 612, height: 792 };

export interface PagesProps {
  bytes: Blob;
  /** Draws over a page, which counts from 1. Its size is in points, as it is shown. */
  over?: (page: number, size: Size) => ReactNode;
  /** Gives each page's words to screen readers, or to everyone in place of its picture. */
  words?: 'spoken' | 'shown';
  /** Every page is in its place, though it is drawn only when it is scrolled to. */
  onReady?: () => void;
}

interface PageProps extends Pick<PagesProps, 'over' | 'words'> {
  pdf: PDFDocumentProxy;
  number: number;
  size: Size;
}

function Words({ pdf, number, words }: PageProps): ReactNode {
  const [text, setText] = useState<string>();
  useEffect(() => {
    pdf
      .getPage(number)
      .then((page) => page.getTextContent())
      .then(({ items }) => items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join(''))
      .then(setText, () => setText(''));
  }, [pdf, number]);
  return (
    <p className={words === 'shown' ? classes.words : 'visually-hidden'}>
      {words === 'shown' && <strong>Page {number}</strong>}
      {text === '' ? 'This page is a picture, with no text to read out.' : text}
    </p>
  );
}

/** Drawn while it is in view and emptied after, so that a long statement does not fill a phone's memory. */
function Picture({ pdf, number, size }: PageProps): ReactNode {
  const { ref, entry } = useIntersection({ rootMargin: '100%' });
  const canvas = useRef<HTMLCanvasElement>(null);
  const [drawn, setDrawn] = useState(false);
  const inView = Boolean(entry?.isIntersecting);

  useEffect(() => {
    const target = canvas.current;
    if (!target) return undefined;
    const drawing = pdf.getPage(number).then((page) => {
      const { width, height } = page.getViewport({ scale: 1 });
      const sharp = (2 * devicePixelRatio * target.clientWidth) / width;
      const viewport = page.getViewport({ scale: Math.min(sharp, LONGEST_SIDE / Math.max(width, height)) });
      Object.assign(target, { width: viewport.width, height: viewport.height });
      return page.render({ canvas: target, viewport });
    });
    drawing
      .then((task) => task.promise)
      .then(
        () => setDrawn(true),
        () => undefined,
      );
    return () =>
      void drawing.then(
        (task) => task.cancel(),
        () => undefined,
      );
  }, [pdf, number, inView]);

  return (
    <div
      ref={ref}
      className={classes.page}
      style={{ aspectRatio: size.width / size.height }}
      role="img"
      aria-label={`Page ${number} of ${pdf.numPages}`}
      aria-busy={inView && !drawn}
    >
      {inView && <canvas ref={canvas} />}
    </div>
  );
}

function Page(props: PageProps): ReactNode {
  const { number, size, over, words } = props;
  return (
    <div className={classes.sheet} data-page={number}>
      {words !== 'shown' && <Picture {...props} />}
      {words !== 'shown' && over?.(number, size)}
      {words && <Words {...props} />}
    </div>
  );
}

type Opened = { pdf: PDFDocumentProxy; sizes: Size[] } | PdfFailure;

/** With the sizes of its pages, so that none moves once it is shown. */
async function measure(bytes: Blob, signal: AbortSignal): Promise<Opened> {
  const pdf = await openPdf(bytes, signal);
  if (typeof pdf === 'string') return pdf;
  const sizes = Array.from({ length: Math.min(pdf.numPages, MOST_PAGES) }, (_, index) =>
    pdf.getPage(index + 1).then(
      (page): Size => page.getViewport({ scale: 1 }),
      () => LETTER,
    ),
  );
  return { pdf, sizes: await Promise.all(sizes) };
}

function Pages({ bytes, onRetry, onReady, ...extras }: PagesProps & { onRetry: () => void }): ReactNode {
  const [opened, setOpened] = useState<Opened>();
  const tell = useEffectEvent(() => onReady?.());
  useEffect(() => void (typeof opened === 'object' && tell()), [opened]);
  useEffect(() => {
    const closed = new AbortController();
    void measure(bytes, closed.signal).then((result) => closed.signal.aborted || setOpened(result));
    return () => closed.abort();
  }, [bytes]);

  if (!opened) return <Loading what="the pages" />;
  if (opened === 'no viewer') {
    const again = (
      <Button variant="outline" onClick={onRetry}>
        Try again
      </Button>
    );
    return (
      <Notice tone="waiting" action={again}>
        The PDF viewer did not load. You can still download the file.
      </Notice>
    );
  }
  if (typeof opened === 'string') {
    const why = opened === 'password' ? 'This PDF has a password' : 'This PDF cannot be shown here';
    return <Notice tone="neutral">{why}. Download it to open it.</Notice>;
  }
  return (
    <div className={classes.desk}>
      {opened.sizes.map((size, index) => (
        <Page key={index} pdf={opened.pdf} number={index + 1} size={size} {...extras} />
      ))}
      {opened.pdf.numPages > MOST_PAGES && <p>Download the file to read past page {MOST_PAGES}.</p>}
    </div>
  );
}

export function PdfPages(props: PagesProps): ReactNode {
  const [tries, setTries] = useState(0);
  return <Pages key={tries} {...props} onRetry={() => setTries(tries + 1)} />;
}
