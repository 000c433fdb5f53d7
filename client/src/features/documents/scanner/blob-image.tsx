import { type ComponentProps, type ReactNode, useCallback } from 'react';

/** A picture that is in memory, and is let go of when it leaves the screen. */
export function BlobImage({ blob, alt, ...rest }: { blob: Blob } & ComponentProps<'img'>): ReactNode {
  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = URL.createObjectURL(blob);
      image.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [blob],
  );
  return <img ref={show} alt={alt} draggable={false} {...rest} />;
}
