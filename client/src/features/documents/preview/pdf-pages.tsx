import { Button } from '@mantine/core';
import { useIntersection } from '@mantine/hooks';
import type { PDFDocumentProxy } from 'pdfjs-dist';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Loading } from '../../../ui/portal/loaded';
import { Notice } from '../../../ui/portal/notice';
import { openPdf, type PdfFailure } from './open-pdf';
import classes from './preview.module.css';

// A page is drawn at twice its size, to stay sharp when pinched, but within what iOS allows a canvas.
const LONGEST_SIDE = 2000;
const MOST_PAGES = 500;

/** Drawn while it is in view and emptied after, so that a long statement does not fill a phone's memory. */
function Page({ pdf, number }: { pdf: PDFDocumentProxy; number: number }): ReactNode {
  const { ref, entry } = useIntersection({ rootMargin: '100%' });
  const canvas = useRef<HTMLCanvasElement>(null);
  const [aspectRatio, setAspectRatio] = useState(8.5 / 11);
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
      setAspectRatio(width / height);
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
      style={{ aspectRatio }}
      role="img"
      aria-label={`Page ${number} of ${pdf.numPages}`}
      aria-busy={inView && !drawn}
    >
      {inView && <canvas ref={canvas} />}
    </div>
  );
}

function Pages({ bytes, onRetry }: { bytes: Blob; onRetry: () => void }): ReactNode {
  const [opened, setOpened] = useState<PDFDocumentProxy | PdfFailure>();
  useEffect(() => {
    const closed = new AbortController();
    void openPdf(bytes, closed.signal).then((result) => closed.signal.aborted || setOpened(result));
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
      {Array.from({ length: Math.min(opened.numPages, MOST_PAGES) }, (_, index) => (
        <Page key={index} pdf={opened} number={index + 1} />
      ))}
      {opened.numPages > MOST_PAGES && <p>Download the file to read past page {MOST_PAGES}.</p>}
    </div>
  );
}

export function PdfPages({ bytes }: { bytes: Blob }): ReactNode {
  const [tries, setTries] = useState(0);
  return <Pages key={tries} bytes={bytes} onRetry={() => setTries(tries + 1)} />;
}
