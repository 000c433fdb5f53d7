import { Button, Menu } from '@mantine/core';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from '../../ui/portal/toast';

export function DownloadItem({
  href,
  children,
  onClick,
}: {
  href: string;
  children: ReactNode;
  onClick?: () => void;
}): ReactNode {
  return (
    <Menu.Item component="a" href={href} download onClick={onClick}>
      {children}
    </Menu.Item>
  );
}

/** For a PDF of many files, which the server takes a while to begin. */
export const sayBinding = (): void =>
  toast.success('Making the PDF', 'It downloads when it is ready, which can take a minute.');

/** A client's files, or one year of them, in both forms. */
export function ClientDownloads({ clientId, taxYear }: { clientId: string; taxYear?: number | null }): ReactNode {
  const which = new URLSearchParams({ client: clientId, ...(taxYear && { year: String(taxYear) }) });
  const what = taxYear ? `This client’s ${taxYear} files` : 'All of this client’s files';
  return (
    <>
      <DownloadItem href={`/files/archive.zip?${which}`}>{what}, as a ZIP</DownloadItem>
      <DownloadItem href={`/files/binder.pdf?${which}`} onClick={sayBinding}>
        {what}, as one PDF
      </DownloadItem>
    </>
  );
}

export function DownloadMenu({ children }: { children: ReactNode }): ReactNode {
  return (
    <Menu position="bottom-end" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button variant="outline" size="sm" rightSection={<ChevronDown size={16} />}>
          Download
        </Button>
      </Menu.Target>
      <Menu.Dropdown>{children}</Menu.Dropdown>
    </Menu>
  );
}
